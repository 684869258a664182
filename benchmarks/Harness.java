import java.lang.management.CompilationMXBean;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.Locale;

/** Measures one case in this JVM. The arguments are its class and the label of its row. */
final class Harness {
    private static final int SLICES = 9;
    private static final long SLICE_NANOS = 15_000_000;
    private static final int QUIET_ROUNDS = 6;
    private static final long MOST_WARM_UP_NANOS = 4_000_000_000L;

    static long sink;

    public static void main(String[] args) throws Exception {
        Case measured = (Case) Class.forName(args[0]).getDeclaredConstructor().newInstance();
        Side pattern = new Side(measured, true);
        Side fix = new Side(measured, false);
        warmUp(pattern, fix);
        for (int slice = 0; slice < SLICES; slice++) {
            pattern.measure(slice);
            fix.measure(slice);
        }
        System.out.printf(Locale.ROOT, "%-30s %,13.1f %,13.1f %8.1f %,11.0f %,11.0f%n", args[1],
            median(pattern.nanos), median(fix.nanos), median(pattern.nanos) / median(fix.nanos),
            median(pattern.bytes), median(fix.bytes));
        System.exit(0); // Some cases leave threads behind.
    }

    /** Runs both sides until the JIT has had next to nothing to do for a while. */
    private static void warmUp(Side pattern, Side fix) throws Exception {
        CompilationMXBean jit = ManagementFactory.getCompilationMXBean();
        long start = System.nanoTime();
        for (int quiet = 0; quiet < QUIET_ROUNDS && System.nanoTime() - start < MOST_WARM_UP_NANOS; ) {
            long before = jit.getTotalCompilationTime();
            boolean filled = pattern.calibrate() & fix.calibrate();
            quiet = filled && jit.getTotalCompilationTime() - before <= 2 ? quiet + 1 : 0;
        }
    }

    private static double median(double[] values) {
        Arrays.sort(values);
        return values[values.length / 2];
    }

    /** The pattern or the fix, with its figures for one operation in each slice. */
    private static final class Side {
        final double[] nanos = new double[SLICES];
        final double[] bytes = new double[SLICES];
        private final Case measured;
        private final boolean pattern;
        private int calls = 1;

        Side(Case measured, boolean pattern) {
            this.measured = measured;
            this.pattern = pattern;
        }

        /** Runs a slice, and doubles the calls in the next unless they filled this one. */
        boolean calibrate() throws Exception {
            long start = System.nanoTime();
            measure(0);
            boolean filled = System.nanoTime() - start > SLICE_NANOS * 2 / 3;
            calls *= filled ? 1 : 2;
            return filled;
        }

        void measure(int slice) throws Exception {
            long bytesBefore = measured.bytes();
            long nanosBefore = measured.nanos();
            sink += pattern ? patterns(measured, calls) : fixes(measured, calls);
            double operations = (double) calls * measured.operations();
            nanos[slice] = (measured.nanos() - nanosBefore) / operations;
            bytes[slice] = (measured.bytes() - bytesBefore) / operations;
        }

        // Two loops, so that each side has a profile and compiled code of its own.
        private static long patterns(Case measured, int calls) throws Exception {
            long sum = 0;
            for (int turn = 0; turn < calls; turn++) {
                sum += measured.pattern(turn);
            }
            return sum;
        }

        private static long fixes(Case measured, int calls) throws Exception {
            long sum = 0;
            for (int turn = 0; turn < calls; turn++) {
                sum += measured.fix(turn);
            }
            return sum;
        }
    }
}
