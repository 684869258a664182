/** Runs a hot loop from a static initialiser, in methods of that class or of an initialised one. */
final class WorkInInitialiser extends Case {
    private static final int TURNS = 500_000;

    static final class Own {
        static final long RESULT = run();

        static long run() {
            long state = 1;
            for (int i = 0; i < TURNS; i++) {
                state = step(state);
            }
            return state;
        }

        static long step(long state) {
            return state * 31 + (state >>> 7);
        }
    }

    static final class Delegating {
        static final long RESULT = Helper.run();
    }

    static final class Helper {
        static long run() {
            long state = 1;
            for (int i = 0; i < TURNS; i++) {
                state = step(state);
            }
            return state;
        }

        static long step(long state) {
            return state * 31 + (state >>> 7);
        }
    }

    long pattern(int turn) throws Exception {
        return keep(reload(Own.class));
    }

    long fix(int turn) throws Exception {
        return keep(reload(Delegating.class));
    }

    long nanos() {
        return System.nanoTime();
    }
}
