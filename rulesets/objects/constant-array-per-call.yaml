id: constant-array-per-call
title: A constant table is rebuilt for each use
on: allocation
tags: [objects, allocation]
params: {least_elements: 8}
let:
  uses: allocation.value.used_by
when: |
  allocation.kind == "array" && allocation.constant_elements >= params.least_elements && site.repeats
    && uses.filter(u, !u.endsWith("aload") && u != "arraylength").size() == allocation.constant_elements
severity: note
score: site.heat
message: a constant {{ allocation.type }} of {{ allocation.constant_elements }} elements is filled again on every call
evidence: ["{{ site.repetition }}"]
fix: move it to a static final field
why: |
  An array literal is code that allocates and stores each element. Looking up one of 16 ints took
  3.3 times as long, with 80 bytes of garbage (JDK 25, benchmark `constant-array-per-call`).
ignore_when: The code runs rarely.
tests:
  - {scan: [testdata/cases.jar], sources: testdata/cases}
