import java.text.SimpleDateFormat;
import java.util.Date;

/** Formats a date with a new SimpleDateFormat or a kept one. */
final class DateFormatPerCall extends Case {
    private final SimpleDateFormat day = new SimpleDateFormat("yyyy-MM-dd");

    long pattern(int turn) {
        return keep(new SimpleDateFormat("yyyy-MM-dd").format(new Date(turn * 1000L)));
    }

    long fix(int turn) {
        return keep(day.format(new Date(turn * 1000L)));
    }
}
