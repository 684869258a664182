/** Allocates a small object with and without a finalizer. The collector's and the finalizer thread's work comes on top. */
final class Finalizer extends Case {
    private static class Plain {
        static int closed;
    }

    private static final class Finalized extends Plain {
        @SuppressWarnings({"deprecation", "removal"})
        protected void finalize() {
            closed++;
        }
    }

    long pattern(int turn) {
        return keep(new Finalized());
    }

    long fix(int turn) {
        return keep(new Plain());
    }
}
