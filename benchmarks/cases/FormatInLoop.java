/** Joins a word and a number with String.format or with +. */
final class FormatInLoop extends Case {
    private final String[] words = words(64);

    long pattern(int turn) {
        return keep(String.format("%s=%d", words[turn & 63], turn));
    }

    long fix(int turn) {
        return keep(words[turn & 63] + "=" + turn);
    }
}
