public class Prices {
    static class Late {
        static final double[] TABLE = table();
    }

    static class Early {
        static final double[] TABLE = table();
    }

    static class Small {
        static final double[] TABLE = {1, 2};
    }

    static double[] table() {
        double[] table = new double[100_000];
        for (int i = 0; i < 100_000; i++) table[i] = Math.log(i);
        return table;
    }

    double sum(int[] keys) {
        double total = Early.TABLE[0];
        for (int key : keys) {
            total += Late.TABLE[key]; // want first-initialised-in-loop
            total += Early.TABLE[key] + Small.TABLE[key];
        }
        return total;
    }
}
