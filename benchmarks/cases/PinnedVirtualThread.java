// JDK 21 to latest
import java.util.Collections;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.locks.ReentrantLock;

/** 40 virtual threads on 2 carriers sleep for 1 ms, each under a monitor or a lock of its own. */
@Fork(options = {"-Djdk.virtualThreadScheduler.parallelism=2"})
final class PinnedVirtualThread extends Case {
    long pattern(int turn) throws Exception {
        return runAll(() -> {
            Object monitor = new Object();
            keep(monitor);
            synchronized (monitor) {
                return sleep();
            }
        });
    }

    long fix(int turn) throws Exception {
        return runAll(() -> {
            ReentrantLock lock = new ReentrantLock();
            lock.lock();
            try {
                return sleep();
            } finally {
                lock.unlock();
            }
        });
    }

    long nanos() {
        return System.nanoTime();
    }

    private static long sleep() throws InterruptedException {
        Thread.sleep(1);
        return 0;
    }

    private static long runAll(Callable<Long> task) throws InterruptedException {
        try (ExecutorService threads = Executors.newVirtualThreadPerTaskExecutor()) {
            return threads.invokeAll(Collections.nCopies(40, task)).size();
        }
    }
}
