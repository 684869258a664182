class Loops {
    long spin() {
        long state = 1;
        for (int i = 0; i < 100_000_000; i++) { // want long-counted-loop
            state = state * 31 + i;
        }
        return state;
    }

    double sum(double[][] rows) {
        double sum = 0;
        for (int i = 0; i < rows.length; i++) { // want long-counted-loop
            for (int j = 0; j < rows.length; j++) {
                sum += Math.abs(rows[i][j]);
            }
        }
        return sum;
    }

    int polls(int state, Runnable work) {
        for (int i = 0; i < 100; i++) {
            state *= 31;
        }
        for (int i = 0; i < 100_000_000; i++) {
            work.run();
        }
        while (state != 1) {
            state = state % 2 == 0 ? state / 2 : state * 3 + 1;
        }
        return state;
    }
}
