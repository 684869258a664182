id: array-list-as-queue
title: A loop takes items from the front of an ArrayList
on: call
tags: [collections, quadratic]
when: |
  call.name in ["remove", "removeFirst"] && call.owner in ["java.util.List", "java.util.ArrayList"]
    && (call.name == "removeFirst" || call.args.size() > 0 && has(call.args[0].number) && call.args[0].number == 0)
    && site.in_loop && call.receiver.shared
    && (call.owner == "java.util.ArrayList" || call.receiver.classes == ["java.util.ArrayList"])
severity: note
score: site.heat
message: each removal moves all the other items of the ArrayList
evidence: ["{{ site.repetition }}"]
fix: use an ArrayDeque
why: |
  Draining 1,000 items took 6.4 times as long as from an ArrayDeque, and the cost is quadratic
  (JDK 25, benchmark `array-list-as-queue`).
ignore_when: The list is short, or must hold null.
tests:
  - {scan: [testdata/cases.jar], sources: testdata/cases}
