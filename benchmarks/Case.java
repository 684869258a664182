import java.lang.management.ManagementFactory;
import java.net.URL;
import java.net.URLClassLoader;

/**
 * One pattern and its fix. Neither method is inlined into the harness, so what
 * they return is computed on every call, and the call costs both the same.
 */
abstract class Case {
    private static final com.sun.management.ThreadMXBean THREADS =
        (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();

    /** One of the values in {@link Fork#sizes}. */
    static final int SIZE = Integer.getInteger("size", 0);

    /** Storing an object here keeps escape analysis from removing it. */
    static Object kept;

    /** The argument counts the calls, to vary the input. */
    abstract long pattern(int turn) throws Exception;

    abstract long fix(int turn) throws Exception;

    /** The operations that one call makes; figures are for one of them. */
    int operations() {
        return 1;
    }

    /** The clock. A case that waits, or makes other threads work, needs another. */
    long nanos() {
        return THREADS.getCurrentThreadCpuTime();
    }

    long bytes() {
        return THREADS.getThreadAllocatedBytes(Thread.currentThread().getId());
    }

    static long keep(Object result) {
        kept = result;
        return 0;
    }

    /** Distinct short strings. */
    static String[] words(int count) {
        String[] words = new String[count];
        for (int i = 0; i < count; i++) {
            words[i] = "word" + (1000 + i);
        }
        return words;
    }

    /** Loads and initialises a class anew, with the classes nested beside it. */
    static Class<?> reload(Class<?> type) throws Exception {
        URL[] path = {type.getProtectionDomain().getCodeSource().getLocation()};
        try (URLClassLoader loader = new URLClassLoader(path, null)) {
            return Class.forName(type.getName(), true, loader);
        }
    }
}
