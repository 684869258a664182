id: humongous-array
title: An array is humongous at the log's region size
on: allocation
tags: [memory, allocation]
when: |
  allocation.kind == "array" && "humongous-allocation" in scan.found && has(scan.region_size)
    && has(allocation.array_size) && allocation.array_size > scan.region_size / 2 && !site.cold
severity: 'site.repeats || !allocation.value.stored ? "warning" : "note"'
score: 0.6 + site.heat * 0.4
message: 'a {{ allocation.type }} of {{ format_size(allocation.array_size) }} is allocated on every {{ site.in_loop ? "turn" : "call" }}'
evidence:
  - it is humongous, being over half of the log's {{ format_size(scan.region_size) }} regions; an allocation profile would confirm the cause
  - "{{ site.repetition }}"
fix: allocate it once and reuse it, or keep it below {{ format_size(scan.region_size / 2) }}
possible_cause_of: [humongous-allocation]
why: |
  G1 gives an object of over half a region whole regions of the old generation, and each such
  allocation can start a collection. A buffer of 600 KiB cost 32 µs with regions of 1 MiB (JDK 25,
  benchmark `large-array-in-loop`). Only arrays of constant length can be found.
ignore_when: The code did not run in the logged process.
tests:
  - {scan: [testdata/logged.jar, ../gc/testdata/g1-images.log.gz], sources: testdata/logged, severity: warning}
  - {scan: [testdata/logged.jar, ../gc/testdata/g1-healthy.log.gz], findings: 0}
