import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.locks.Lock;

class Threads {
    void each(List<Runnable> tasks) {
        for (Runnable task : tasks) {
            new Thread(task).start(); // want thread-per-call
            ExecutorService pool = Executors.newFixedThreadPool(2); // want thread-per-call
            pool.execute(task);
            Thread.startVirtualThread(task);
        }
    }

    void workers(Runnable work, int count) {
        for (int i = 0; i < count; i++) {
            new Thread(work).start();
        }
    }

    synchronized void pinned() throws InterruptedException {
        Thread.sleep(100); // want blocking-under-monitor
    }

    void free(Lock lock, List<String> names) throws InterruptedException {
        synchronized (this) {
            names.get(0);
        }
        lock.lock();
        try {
            Thread.sleep(100);
        } finally {
            lock.unlock();
        }
    }
}
