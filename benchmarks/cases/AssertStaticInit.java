/** Loads and initialises a class with an assert, or without. */
final class AssertStaticInit extends Case {
    static final class Asserting {
        static int half(int n) {
            assert n % 2 == 0;
            return n / 2;
        }
    }

    static final class Plain {
        static int half(int n) {
            return n / 2;
        }
    }

    long pattern(int turn) throws Exception {
        return keep(reload(Asserting.class));
    }

    long fix(int turn) throws Exception {
        return keep(reload(Plain.class));
    }
}
