id: large-array-in-loop
title: A large buffer is allocated for each use
on: allocation
tags: [memory, allocation]
params: {least_bytes: 32768}
when: |
  allocation.kind == "array" && has(allocation.array_size) && allocation.array_size >= params.least_bytes
    && site.repeats && !allocation.value.stored && !allocation.value.returned
    && !("humongous-allocation" in scan.found && has(scan.region_size) && allocation.array_size > scan.region_size / 2)
severity: note
score: site.heat
message: 'a {{ allocation.type }} of {{ format_size(allocation.array_size) }} is allocated on every {{ site.in_loop ? "turn" : "call" }}'
evidence: ["{{ site.repetition }}"]
fix: allocate the buffer once, and reuse it
why: |
  The JVM clears each new array, and the garbage brings the next collection nearer. A buffer of
  64 KiB cost 3.8 µs (JDK 25, benchmark `large-array-in-loop`).
ignore_when: Each use fills the buffer from a disk or the network, which costs more.
tests:
  - {scan: [testdata/cases.jar], sources: testdata/cases}
  - {scan: [testdata/logged.jar, ../gc/testdata/g1-images.log.gz], sources: testdata/logged}
