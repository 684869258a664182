id: linked-list-by-index
title: A loop walks a LinkedList by index
on: call
tags: [collections, quadratic]
when: |
  call.name == "get" && call.owner in ["java.util.List", "java.util.LinkedList"]
    && call.args.size() > 0 && call.args[0].is_counter && call.receiver.shared && !site.cold
    && (call.owner == "java.util.LinkedList" || call.receiver.classes == ["java.util.LinkedList"]) && !site.few_turns
severity: |
  site.always && call.receiver.kind == "parameter" && site.extent == "argument" && method.purpose == ""
    && !method.is_private && (method.size <= 120 || method.is_entry) && method.name != "<init>" ? "warning" : "note"
score: site.heat
message: each get walks the LinkedList from one end
evidence: ["{{ site.repetition }}"]
fix: use an ArrayList, or a for-each loop
why: |
  A LinkedList has no index, so the loop is quadratic. For 1,000 items it took 200 times as long as
  the iterator (JDK 25, benchmark `linked-list-by-index`).
  It is a warning if a caller supplies the list to a short method or an entry point, but not to a constructor or to code for configuration or diagnostics.
ignore_when: The list never holds more than ten items or so.
tests:
  - {scan: [testdata/cases.jar], sources: testdata/cases}
