/** Rejects a word as a number by catching parseInt's exception, or by looking first. */
final class ExceptionAsControlFlow extends Case {
    private final String[] words = words(64);

    long pattern(int turn) {
        try {
            return Integer.parseInt(words[turn & 63]);
        } catch (NumberFormatException e) {
            return -1;
        }
    }

    long fix(int turn) {
        String word = words[turn & 63];
        return Character.isDigit(word.charAt(0)) ? Integer.parseInt(word) : -1;
    }
}
