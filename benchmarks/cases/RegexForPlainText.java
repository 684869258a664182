/** Replaces plain text with replaceAll or with replace. */
final class RegexForPlainText extends Case {
    private String path = "com/example/quotes/Feed";

    long pattern(int turn) {
        return keep(path.replaceAll("/", "::"));
    }

    long fix(int turn) {
        return keep(path.replace("/", "::"));
    }
}
