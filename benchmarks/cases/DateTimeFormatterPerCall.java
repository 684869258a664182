import java.time.LocalDate;
import java.time.format.DateTimeFormatter;

/** Formats a date with a new formatter or a shared one. */
final class DateTimeFormatterPerCall extends Case {
    private static final DateTimeFormatter DAY = DateTimeFormatter.ofPattern("yyyy-MM-dd");

    long pattern(int turn) {
        return keep(DateTimeFormatter.ofPattern("yyyy-MM-dd").format(LocalDate.ofEpochDay(turn & 4095)));
    }

    long fix(int turn) {
        return keep(DAY.format(LocalDate.ofEpochDay(turn & 4095)));
    }
}
