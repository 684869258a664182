id: heap-resizing
title: The heap grows only by way of full GCs
on: run
tags: [gc, heap]
let:
  growing: run.heap.growing_full_gcs
  swings: run.collector == "G1" && run.heap.resizes >= 20 && run.heap.resizes * 20 >= run.pauses.count
  serious: |
    growing.count * 3 >= run.pauses.forced_full.count
      && (growing.count >= 2 && growing.total >= duration("1s") || growing.count >= 4 && has(run.duration) && growing.share >= 0.02)
when: scan.goal != "footprint" && (growing.count >= 2 || swings)
severity: 'serious ? "warning" : "note"'
confidence: measured
score: ratio(growing.total, run.pauses.total)
at: growing.longest
message: >-
  {{ growing.count >= 2 ? "it took " + plural(growing.count, "full GC") + " to grow the heap" : "the heap was resized " + plural(run.heap.resizes, "time") }}
evidence:
  - "the committed heap ranged from {{ format_size(run.heap.committed.min) }} to {{ format_size(run.heap.committed.max) }}"
  - '{{ growing.count >= 2 ? "those full GCs took " + show(growing.total) : "" }}'
fix: start the heap at the size that it needs, with -Xms
caused_by: [memory-leak]
changes:
  - {option: InitialHeapSize, at_least: run.heap.committed.max, when: serious}
why: |
  The JVM starts with a 64th of the machine's memory. Serial, Parallel and CMS enlarge the old
  generation when a full GC has failed to free enough of it, so each step up costs one. Memory that
  is given back and taken again is also paged in again.

  Loading 96 MiB under Serial on JDK 17 took 6 full GCs from `-Xms4m`, and none from `-Xms176m`.
ignore_when: Memory is shared with other processes, and should be taken only when needed.
tests:
  - {scan: [testdata/serial-growing.log.gz], findings: 1, severity: warning}
  - {scan: [testdata/serial-growing.log.gz], goal: footprint, findings: 0}
  - {scan: [testdata/parallel-restock.log.gz], findings: 0}
