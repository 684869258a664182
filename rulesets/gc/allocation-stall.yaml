id: allocation-stall
title: Threads waited for ZGC to free memory
on: run
tags: [gc, allocation-stall]
let:
  stalls: run.allocation_stalls
  one_generation: '!run.generational && has(scan.jdk) && scan.jdk in [21, 22]'
  # Stalls hold allocation back, so the log understates what a cycle has to make room for.
  wanted: 'math.greatest(has(run.live_set) && run.heap.fill > 0.0 ? run.live_set * 7 / 2 : 0, run.heap.size * 2)'
  # Stalls while the collector is mostly idle come from bursts that it did not expect.
  starts_late: has(run.cycles.mean) && has(run.duration) && run.cycles.busy < 0.4
  serious: stalls.count > 2 || stalls.max >= duration("50ms")
when: run.collector == "ZGC" && stalls.count > 0
severity: '!serious ? "note" : stalls.count >= 10 || stalls.max >= duration("1s") ? "error" : "warning"'
confidence: measured
score: math.least(stalls.share, 1.0)
at: stalls.longest
message: >-
  threads waited for memory {{ stalls.count == 1 ? "once" : plural(stalls.count, "time") }}, for up to {{ stalls.max }}
evidence:
  - "the waits add up to {{ stalls.total }}; they are not pauses, so pause figures leave them out"
  - "a cycle takes {{ run.cycles.mean }}, and the application allocates {{ format_size(run.allocation_rate) }} a second"
  - "{{ format_size(run.live_set) }} of the {{ format_size(run.heap.size) }} heap is alive"
fix: >-
  give the heap room for all that is allocated during a cycle{{ starts_late ? ", have cycles start earlier" : "" }}{{ one_generation ? ", and use -XX:+ZGenerational, whose cycles are shorter" : "" }}
caused_by: [memory-leak, heap-too-small, too-few-concurrent-threads]
changes:
  - {option: MaxHeapSize, at_least: wanted, when: serious}
  - {option: ZGenerational, set: "true", when: serious && one_generation}
  - {option: ZAllocationSpikeTolerance, at_least: "5.0", when: serious && starts_late}
why: |
  ZGC frees memory only at the end of a cycle. A thread that finds the heap full before then waits
  for as long as the cycle takes, while the pause figures stay under a millisecond. Without
  generations every cycle marks all the live data; with them, most mark only the young objects.

  With 32 MiB alive on JDK 21, generations and 128 MiB of heap in place of 64 took stalls from 8 to
  none.
ignore_when: They happened only while the application loaded its data, before it took requests.
tests:
  - {scan: [testdata/zgc-tight.log.gz], heap_limit: 128m, findings: 1, plan: [-Xmx128m, "-XX:+ZGenerational"]}
  - {scan: [testdata/zgc-healthy.log.gz], findings: 0}
