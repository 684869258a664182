/** Looks up a table of 16 ints that is built on each call, or once. */
final class ConstantArrayPerCall extends Case {
    private static final int[] PRIMES = {2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41, 43, 47, 53};

    long pattern(int turn) {
        int[] primes = {2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41, 43, 47, 53};
        return primes[turn & 15];
    }

    long fix(int turn) {
        return PRIMES[turn & 15];
    }
}
