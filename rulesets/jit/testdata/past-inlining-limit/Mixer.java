public class Mixer {
    int mixAll(int[] values) {
        int total = 0;
        for (int value : values) total += checked(value, total) + small(value, total) + farTooBig(value, total);
        return total + notInLoop(total, 1);
    }

    private int checked(int x, int y) {
        if (x < 0) throw new IllegalArgumentException(String.format("%d is below %d", x, y)); // want past-inlining-limit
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

    private int small(int x, int y) {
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

    private int farTooBig(int x, int y) {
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
        x = x * 31 + (x >>> 7) + y * 17 - (y >>> 3) + (x ^ y) * 13;
        x = x * 31 + (x >>> 7) + y * 17 - (y >>> 3) + (x ^ y) * 13;
        x = x * 31 + (x >>> 7) + y * 17 - (y >>> 3) + (x ^ y) * 13;
        return x;
    }

    private int notInLoop(int x, int y) {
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
        x = x * 31 + (x >>> 7) + y * 17 - (y >>> 3) + (x ^ y) * 13;
        return x;
    }
}
