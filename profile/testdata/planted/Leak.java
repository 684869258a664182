package planted;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.LockSupport;

/** A list only ever grows, at a steady pace. */
final class Leak implements Runnable {
    public void run() {
        List<byte[]> history = new ArrayList<>();
        for (int i = 1; Planted.running(); i++) {
            history.add(new byte[32 * 1024]); // planted
            Planted.kept = new byte[32 * 1024]; // decoy: dies young
            LockSupport.parkNanos(2_000_000);
            if (i % 100 == 0) {
                System.gc();
            }
        }
        Planted.kept = history;
    }
}
