public class Checks {
    static class Range { // want assert-static-init
        static int clamp(int x) {
            assert x >= 0;
            return Math.min(x, 100);
        }
    }

    int sum(int[] values) {
        assert values != null;
        int total = 0;
        for (int value : values) total += Range.clamp(value);
        return total;
    }
}
