/** Times a safepoint, under the Parallel collector, while a thread is in one counted loop or in the same work cut into calls. */
@Fork(options = {"-XX:+UseParallelGC", "-XX:CompileCommand=dontinline,*::spin"})
final class LongCountedLoop extends Case {
    private static final int TURNS = 40_000_000;
    private static final int PIECES = 1000;
    private long waited;

    {
        for (int i = 0; i < 20_000; i++) {
            spin(100);
        }
    }

    long pattern(int turn) throws Exception {
        return stopDuring(() -> keep(spin(TURNS)));
    }

    long fix(int turn) throws Exception {
        return stopDuring(() -> {
            for (int i = 0; i < PIECES; i++) {
                keep(spin(TURNS / PIECES));
            }
        });
    }

    long nanos() {
        return waited;
    }

    private long stopDuring(Runnable work) throws InterruptedException {
        Thread worker = new Thread(work);
        worker.start();
        Thread.sleep(2);
        long start = System.nanoTime();
        Thread.getAllStackTraces();
        waited += System.nanoTime() - start;
        worker.join();
        return 0;
    }

    private static long spin(int turns) {
        long state = 1;
        for (int i = 0; i < turns; i++) {
            state = state * 31 + (state >>> 7) + i;
        }
        return state;
    }
}
