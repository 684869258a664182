package planted;

import java.util.concurrent.locks.LockSupport;

/** Now and then a full collection of many small objects stops everything. */
final class Collecting implements Runnable {
    public void run() {
        Object[] chain = null;
        for (int i = 0; i < 4_000_000; i++) {
            chain = new Object[] {chain};
        }
        while (Planted.running()) {
            LockSupport.parkNanos(600_000_000);
            System.gc(); // planted
        }
        Planted.kept = chain;
    }
}
