import java.util.logging.Level;
import java.util.logging.Logger;

/** Logs below the level in force, with and without a guard. */
final class ConcatForDisabledLog extends Case {
    private static final Logger LOG = Logger.getAnonymousLogger();
    private final String[] words = words(64);

    long pattern(int turn) {
        LOG.fine("order " + turn + " is for " + words[turn & 63]);
        return 0;
    }

    long fix(int turn) {
        if (LOG.isLoggable(Level.FINE)) {
            LOG.fine("order " + turn + " is for " + words[turn & 63]);
        }
        return 0;
    }
}
