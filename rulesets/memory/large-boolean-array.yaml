id: large-boolean-array
title: A large boolean[] could be a BitSet
on: allocation
tags: [memory, footprint]
params: {least_elements: 100000}
let:
  array: allocation.value
when: |
  allocation.type == "boolean[]"
    && (has(array.length) ? array.length >= params.least_elements : "heap-too-small" in scan.found && array.stored && site.repeats)
severity: note
score: math.least(1.0, ratio(array.length, 100 * MiB))
message: a boolean[] spends a byte on each flag
evidence:
  - a BitSet would save {{ format_size(array.length - array.length / 8) }} of {{ format_size(array.length) }}
  - '{{ has(array.length) ? "" : "the log shows a large live set, and a BitSet would save 7 bytes in 8" }}'
fix: use a BitSet
why: |
  A million flags took 1,000,016 bytes, against 125,040 in a BitSet (benchmark `large-boolean-array`).
ignore_when: Several threads write to it without a lock; neighbouring bits share a word.
tests:
  - {scan: [testdata/cases.jar], sources: testdata/cases}
  - {scan: [testdata/cases.jar], says: [a BitSet would save 854 KiB]}
  - {scan: [testdata/logged.jar, ../gc/testdata/parallel-tight.log.gz], sources: testdata/logged}
  - {scan: [testdata/logged.jar], findings: 0}
