public class Checks {
    static class Range { // want assert-static-init
        static int clamp(int x) {
            assert x >= 0;
            return Math.min(x, 100);
        }
    }

    static class UsedOnce {
        static int check(int x) {
            assert x >= 0;
            return x;
        }
    }

    static class HasOtherWork {
        static final int[] TABLE = new int[8];

        static int lookUp(int x) {
            assert x >= 0;
            return TABLE[x];
        }
    }

    int sum(int[] values) {
        int total = 0;
        for (int value : values) {
            total += Range.clamp(value) + HasOtherWork.lookUp(value) + pushedOver(value, total) + fits(value, total);
        }
        return UsedOnce.check(total);
    }

    private int pushedOver(int x, int y) {
        assert x >= 0 && y >= 0 : "negative: " + x + ", " + y; // want assert-static-init
        x = x * 31 + (x >>> 7) + y * 17 - (y >>> 3) + (x ^ y) * 13;
        x = x * 31 + (x >>> 7) + y * 17 - (y >>> 3) + (x ^ y) * 13;
        x = x * 31 + (x >>> 7) + y * 17 - (y >>> 3) + (x ^ y) * 13;
        x = x * 31 + (x >>> 7) + y * 17 - (y >>> 3) + (x ^ y) * 13;
        x = x * 31 + (x >>> 7) + y * 17 - (y >>> 3) + (x ^ y) * 13;
        x = x * 31 + (x >>> 7) + y * 17 - (y >>> 3) + (x ^ y) * 13;
        x = x * 31 + (x >>> 7) + y * 17 - (y >>> 3) + (x ^ y) * 13;
        x = x * 31 + (x >>> 7) + y * 17 - (y >>> 3) + (x ^ y) * 13;
        x = x * 31 + (x >>> 7) + y * 17 - (y >>> 3) + (x ^ y) * 13;
        x = x * 31 + (x >>> 7) + y * 17 - (y >>> 3) + (x ^ y) * 13;
        x = x * 31 + (x >>> 7) + y * 17 - (y >>> 3) + (x ^ y) * 13;
        x = x * 31 + (x >>> 7) + y * 17 - (y >>> 3) + (x ^ y) * 13;
        return x;
    }

    private int fits(int x, int y) {
        assert x >= 0 && y >= 0 : "negative: " + x + ", " + y;
        x = x * 31 + (x >>> 7) + y * 17 - (y >>> 3) + (x ^ y) * 13;
        x = x * 31 + (x >>> 7) + y * 17 - (y >>> 3) + (x ^ y) * 13;
        return x;
    }
}
