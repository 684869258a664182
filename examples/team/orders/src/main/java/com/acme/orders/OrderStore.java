package com.acme.orders;

import java.util.List;

/** Every call is a round trip to the database. */
public interface OrderStore {
    Order load(long id);

    List<Order> loadAll(List<Long> ids);
}
