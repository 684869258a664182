import java.text.DecimalFormat;

/** Formats a number with a new DecimalFormat or a kept one. */
final class DecimalFormatPerCall extends Case {
    private final DecimalFormat price = new DecimalFormat("#,##0.00");

    long pattern(int turn) {
        return keep(new DecimalFormat("#,##0.00").format(turn / 8.0));
    }

    long fix(int turn) {
        return keep(price.format(turn / 8.0));
    }
}
