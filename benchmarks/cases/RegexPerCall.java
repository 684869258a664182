import java.util.regex.Pattern;

/** Matches a short word against a regex that is compiled each time, or once. */
final class RegexPerCall extends Case {
    private static final Pattern WORD = Pattern.compile("[a-z]+\\d{4}");
    private final String[] words = words(64);

    long pattern(int turn) {
        return words[turn & 63].matches("[a-z]+\\d{4}") ? 1 : 0;
    }

    long fix(int turn) {
        return WORD.matcher(words[turn & 63]).matches() ? 1 : 0;
    }
}
