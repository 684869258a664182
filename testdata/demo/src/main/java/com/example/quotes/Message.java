package com.example.quotes;

/** One line of the feed. */
sealed interface Message {
    void applyTo(Book book);

    record Buy(int id, long price) implements Message {
        public void applyTo(Book book) {
            book.trade(id, price);
        }
    }

    record Sell(int id, long price) implements Message {
        public void applyTo(Book book) {
            book.trade(id, -price);
        }
    }

    record Amend(int id, long price) implements Message {
        public void applyTo(Book book) {
            book.reprice(id, price);
        }
    }

    record Cancel(int id) implements Message {
        public void applyTo(Book book) {
            book.reprice(id, 0);
        }
    }
}
