id: string-intern
title: String.intern is called repeatedly
on: call
tags: [strings]
when: |
  call.owner == "java.lang.String" && call.name == "intern" && site.repeats
severity: note
score: site.heat
message: String.intern calls into the JVM's string table
evidence: ["{{ site.repetition }}"]
fix: keep the canonical strings in a map of your own, with a bound on its size
why: |
  It took 4.5 times as long as a ConcurrentHashMap, 47 ns more (JDK 25, benchmark `string-intern`).
ignore_when: The result is compared with literals by `==`, as XML parsers do.
tests:
  - {scan: [testdata/cases.jar], sources: testdata/cases}
