package com.example.quotes;

/** Replays a market data feed into an order book. The argument is the number of frames. */
public final class Main {
    public static void main(String[] args) {
        int frames = args.length > 0 ? Integer.parseInt(args[0]) : 500;
        Book book = new Book(900_000);
        new Feed(new Wire(42), book).replay(frames);
        System.out.println("turnover " + book.turnover());
    }
}
