package com.example.quotes;

import java.nio.charset.StandardCharsets;

/** Decodes frames into messages, and applies them to a book. */
final class Feed {
    private static final int MAX_FRAME = 600 * 1024;

    private final Wire wire;
    private final Book book;

    Feed(Wire wire, Book book) {
        this.wire = wire;
        this.book = book;
    }

    void replay(int frames) {
        for (int i = 0; i < frames; i++) {
            byte[] frame = new byte[MAX_FRAME];
            int length = wire.read(frame);
            String text = new String(frame, 0, length, StandardCharsets.US_ASCII);
            for (String line : text.split("\n")) {
                if (line.matches("[A-Z]+,\\d+,\\d+")) {
                    decode(line.split(",")).applyTo(book);
                }
            }
        }
    }

    private static Message decode(String[] fields) {
        int id = Integer.parseInt(fields[1]);
        long price = Long.parseLong(fields[2]);
        switch (fields[0]) {
            case "BUY":
                return new Message.Buy(id, price);
            case "SELL":
                return new Message.Sell(id, price);
            case "AMEND":
                return new Message.Amend(id, price);
            case "CANCEL":
                return new Message.Cancel(id);
            default:
                throw new IllegalArgumentException(fields[0]);
        }
    }
}
