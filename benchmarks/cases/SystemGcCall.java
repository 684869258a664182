/** Drops an array and calls System.gc(), or leaves it to the collector, with a million objects (32 MB) live. */
final class SystemGcCall extends Case {
    private final long[][] live = new long[1_000_000][1];

    long pattern(int turn) {
        kept = new byte[1024];
        System.gc();
        return live.length;
    }

    long fix(int turn) {
        kept = new byte[1024];
        return live.length;
    }

    long nanos() {
        return System.nanoTime();
    }
}
