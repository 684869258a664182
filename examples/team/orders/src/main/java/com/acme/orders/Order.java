package com.acme.orders;

public interface Order {
    long cents();

    long parentId();
}
