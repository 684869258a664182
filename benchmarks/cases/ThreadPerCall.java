import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** Runs an empty task on a new thread or on a pool, and waits for it. */
final class ThreadPerCall extends Case {
    private final ExecutorService pool = Executors.newSingleThreadExecutor();

    long pattern(int turn) throws Exception {
        Thread thread = new Thread(() -> {});
        thread.start();
        thread.join();
        return 0;
    }

    long fix(int turn) throws Exception {
        return keep(pool.submit(() -> {}).get());
    }

    long nanos() {
        return System.nanoTime();
    }
}
