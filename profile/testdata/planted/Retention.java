package planted;

/** Most of the heap stays alive and is slowly replaced, so that every kind of collection runs. */
final class Retention implements Runnable {
    public void run() {
        byte[][] cache = new byte[(int) (Runtime.getRuntime().maxMemory() * 0.6 / 4096)][];
        for (int i = 0; Planted.running(); i++) {
            cache[i % cache.length] = new byte[4096]; // planted
            Planted.kept = new byte[8192]; // decoy: dies young
        }
        System.gc();
        Planted.kept = cache;
    }
}
