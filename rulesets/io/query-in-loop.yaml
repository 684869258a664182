id: query-in-loop
title: A loop sends a query on each turn
on: call
tags: [io]
when: |
  call.owner in ["java.sql.Statement", "java.sql.PreparedStatement", "javax.persistence.EntityManager", "jakarta.persistence.EntityManager",
      "javax.persistence.Query", "jakarta.persistence.Query", "javax.persistence.TypedQuery", "jakarta.persistence.TypedQuery",
      "org.springframework.jdbc.core.JdbcTemplate", "org.springframework.jdbc.core.namedparam.NamedParameterJdbcTemplate"]
    && call.name in ["executeQuery", "executeUpdate", "find", "getResultList", "getSingleResult", "query", "queryForObject", "queryForList", "update"]
    && site.in_loop
severity: note
confidence: possible
score: site.heat
message: each turn waits for the database in {{ call.title }}
evidence: ["{{ site.repetition }}"]
fix: '{{ call.name in ["executeUpdate", "update"] ? "send the updates as one batch" : "fetch the rows of all turns with one query" }}'
why: |
  Each statement is a round trip. Even with a database in the same process, 100 queries for a row each
  took 13 times as long as one for all (JDK 25, benchmark `query-in-loop`); a network adds its delay 100 times.
ignore_when: The loop pages through results, retries or polls.
tests:
  - {scan: [testdata/cases.jar], sources: testdata/cases}
