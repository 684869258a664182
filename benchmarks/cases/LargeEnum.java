/** Loads and initialises an enum of 1,000 constants, or of 10. */
final class LargeEnum extends Case {
    enum Large {
        KEY$N, // times 1000
    }

    enum Small {
        KEY$N, // times 10
    }

    long pattern(int turn) throws Exception {
        return keep(reload(Large.class));
    }

    long fix(int turn) throws Exception {
        return keep(reload(Small.class));
    }
}
