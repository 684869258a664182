package com.example.quotes;

/** The recent prices of every instrument: the application's long-lived data. */
final class Book {
    private static final int DEPTH = 12;

    private final long[][] prices;
    private long turnover;

    Book(int instruments) {
        prices = new long[instruments][DEPTH];
    }

    void trade(int id, long price) {
        turnover += Math.abs(price);
        reprice(id, price);
    }

    void reprice(int id, long price) {
        long[] history = prices[id];
        System.arraycopy(history, 0, history, 1, DEPTH - 1);
        history[0] = price;
    }

    long turnover() {
        return turnover;
    }
}
