/** Does the same arithmetic in one method of 8,400 bytes, which is never compiled, or in two halves. */
final class HugeMethod extends Case {
    long pattern(int turn) {
        int x = turn;
        x = x * 31 + (x >>> 7); // times 840
        return x;
    }

    long fix(int turn) {
        return half(half(turn));
    }

    private static int half(int x) {
        x = x * 31 + (x >>> 7); // times 420
        return x;
    }
}
