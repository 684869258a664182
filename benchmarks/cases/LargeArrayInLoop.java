/** Copies 100 bytes into a new buffer of SIZE KiB or a reused one, under G1 with regions of 1 MiB. */
@Fork(sizes = {64, 600}, options = {"-XX:+UseG1GC", "-XX:G1HeapRegionSize=1m"})
final class LargeArrayInLoop extends Case {
    private final byte[] message = new byte[100];
    private final byte[] reused = new byte[SIZE * 1024];

    long pattern(int turn) {
        return fill(new byte[SIZE * 1024]);
    }

    long fix(int turn) {
        return fill(reused);
    }

    long nanos() {
        return System.nanoTime();
    }

    private long fill(byte[] buffer) {
        System.arraycopy(message, 0, buffer, 0, message.length);
        return keep(buffer);
    }
}
