import java.util.regex.Pattern;

/** Splits a short line at a regex that is compiled each time, or once. */
final class RegexSplit extends Case {
    private static final Pattern COMMA = Pattern.compile("\\s*,\\s*");
    private String line = "ACME, 4711, 102.50, buy";

    long pattern(int turn) {
        return keep(line.split("\\s*,\\s*"));
    }

    long fix(int turn) {
        return keep(COMMA.split(line));
    }
}
