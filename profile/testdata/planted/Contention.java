package planted;

import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.locks.LockSupport;
import java.util.concurrent.locks.ReentrantLock;

/** Threads queue for one monitor. Another is free, and one thread idles on an empty queue. */
class Contention implements Runnable {
    static final class Ledger {}

    private final Ledger ledger = new Ledger();
    private final Object counter = new Object();

    /** The same with a lock of java.util.concurrent. */
    static final class Parked extends Contention {
        private final ReentrantLock lock = new ReentrantLock();

        @Override
        void post() {
            lock.lock(); // parked
            try {
                LockSupport.parkNanos(25_000_000);
            } finally {
                lock.unlock();
            }
        }
    }

    void post() {
        synchronized (ledger) { // planted
            LockSupport.parkNanos(25_000_000);
        }
    }

    void count() {
        synchronized (counter) { // decoy
            Planted.sum++;
        }
    }

    static void idle() {
        try {
            new LinkedBlockingQueue<Object>().take(); // decoy
        } catch (InterruptedException done) {
            Planted.sum++;
        }
    }

    void work() {
        while (Planted.running()) {
            post();
            count();
            LockSupport.parkNanos(1_000_000);
        }
    }

    public void run() {
        Thread idler = new Thread(Contention::idle);
        idler.start();
        for (int i = 0; i < 3; i++) {
            new Thread(this::work).start();
        }
        work();
        idler.interrupt();
    }
}
