import java.util.Random;

/** Sums into a Long or a long; figures are for one addition. */
final class BoxedAccumulator extends Case {
    private final long[] prices = new Random(1).longs(1000, 0, 100_000).toArray();

    long pattern(int turn) {
        Long sum = 0L;
        for (long price : prices) {
            sum += price;
        }
        return sum;
    }

    long fix(int turn) {
        long sum = 0L;
        for (long price : prices) {
            sum += price;
        }
        return sum;
    }

    int operations() {
        return prices.length;
    }
}
