id: varargs-hash-code
title: The hashCode of a key uses Objects.hash
on: call
tags: [objects, allocation]
let:
  lookups: class.lookups.filter(c, !c.site.cold)
when: |
  call.owner == "java.util.Objects" && call.name == "hash" && method.name == "hashCode"
    && !("putfield" in call.result.used_by) && lookups.size() > 0
severity: note
score: math.greatest(lookups.map(c, c.site.heat))
message: "{{ method.title }} fills an array, and boxes numbers, for every lookup"
evidence: ["it is a key in {{ lookups[0].site.title }}"]
fix: write out 31 * h + field.hashCode(), or make the class a record
why: |
  For three fields it took 5.5 times as long, 8 ns and 72 bytes more (JDK 25, benchmark
  `varargs-hash-code`). It is reported only for a class that the code uses as a key.
ignore_when: The map is sorted, or compares by identity.
tests:
  - {scan: [testdata/cases.jar], sources: testdata/cases}
