/** Calls a cheap method of under 325 bytes, or the same one pushed past that by disabled asserts. */
final class TooBigToInline extends Case {
    private static final int CALLS = 256;

    long pattern(int turn) {
        long sum = 0;
        for (int i = 0; i < CALLS; i++) {
            sum += asserting(new int[] {i, turn});
        }
        return sum;
    }

    long fix(int turn) {
        long sum = 0;
        for (int i = 0; i < CALLS; i++) {
            sum += plain(new int[] {i, turn});
        }
        return sum;
    }

    int operations() {
        return CALLS;
    }

    private static int asserting(int[] pair) {
        assert pair[1] != -$N : "the second is -$N"; // times 4
        int x = pair[0];
        if (x == -$N) return pair[1] * $N; // times 22
        return x + pair[1];
    }

    private static int plain(int[] pair) {
        int x = pair[0];
        if (x == -$N) return pair[1] * $N; // times 22
        return x + pair[1];
    }
}
