package com.acme.billing;

import com.acme.orders.OrderStore;
import java.util.List;

public final class Invoices {
    private final OrderStore store;

    public Invoices(OrderStore store) {
        this.store = store;
    }

    public long total(List<Long> ids) {
        long cents = 0;
        for (long id : ids) {
            cents += store.load(id).cents();
        }
        return cents;
    }
}
