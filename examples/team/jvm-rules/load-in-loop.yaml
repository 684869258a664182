id: acme-load-in-loop
title: Orders are loaded one at a time
on: call
tags: [acme]
when: |
  call.owner == "com.acme.orders.OrderStore" && call.name == "load"
    && site.loop_depth > 0
severity: |
  site.loop_depth > 1 ? "error" : "warning"
message: "{{ method.name }}() queries the database on every turn"
fix: collect the ids, and call OrderStore.loadAll once
why: Each call to load is a round trip to the database.
tests:
  - {scan: [testdata/classes], sources: testdata/sources}
