id: heap-too-small
title: Live data fills most of the heap
on: run
tags: [gc, heap, heap-too-small]
params:
  most_full: 0.6
  # Serial, Parallel and CMS keep long-lived data in an old generation of two thirds of the heap.
  most_full_with_fixed_generations: 0.55
let:
  most: 'run.collector in ["Serial", "Parallel", "CMS"] ? params.most_full_with_fixed_generations : params.most_full'
  # Without the maximum, a heap that is still growing only looks full.
  at_its_limit: |
    has(run.heap.max) || run.heap.growing_full_gcs.count * 2 <= run.emergencies && run.heap.committed.last * 4 >= run.heap.size * 3
  # Full GCs that were asked for, or are for classes, come in a heap of any size.
  paused: run.pauses.share - run.pauses.full.share + run.pauses.forced_full.share
  struggles: |
    run.emergencies > 1 || has(run.duration) && (run.cycles.busy > 0.5 && run.cycles.count >= 5 || has(run.pauses) && paused > 0.05 && run.pauses.count >= 10)
  wanted: 'scan.goal == "footprint" || run.live_set > 16 * GiB ? run.live_set * 5 / 2 : run.live_set * 3'
when: |
  run.collector != "Epsilon" && run.heap.fill > most && run.live.count + run.cycles.count >= 2 && at_its_limit && (struggles || run.heap.fill > 0.8)
severity: '!struggles ? "note" : run.emergencies >= 5 ? "error" : "warning"'
confidence: 'has(run.heap.max) || run.live.basis == "full" ? "measured" : "likely"'
score: run.heap.fill
at: run.live.fullest
message: live data fills {{ format_percent(run.heap.fill) }} of the {{ format_size(run.heap.size) }} heap
evidence:
  - '{{ format_size(run.live_set) }} stays in use after {{ plural(run.live.count, run.live.basis == "full" ? "full GC" : "concurrent cycle") }}'
  - '{{ run.pauses.share >= 0.01 ? "pauses take " + format_percent(run.pauses.share) + " of the run" : "" }}'
  - '{{ run.cycles.busy > 0.5 ? "a concurrent cycle is under way " + format_percent(run.cycles.busy) + " of the time" : "" }}'
  - '{{ has(run.heap.max) ? "" : "the log does not give the maximum heap; this is the most that was committed" }}'
fix: grow the heap to about three times the live data, or keep less data
caused_by: [memory-leak]
changes:
  - {option: MaxHeapSize, at_least: wanted, when: struggles}
why: |
  Each collection of the old generation costs in proportion to the live data, and buys only the
  space that is left beside it. At 80% full that is a quarter of the live data; at a third full,
  twice the live data, so collections come eight times less often.

  With 42 MiB alive under Parallel on JDK 11, going from 64 to 128 MiB of heap took full GCs from 27
  to none.
ignore_when: Memory costs you more than the pauses and the CPU time do.
tests:
  - {scan: [testdata/parallel-tight.log.gz], jvm_options: "-XX:+UseParallelGC -Xms64m -Xmx64m", heap_limit: 1g, findings: 1, severity: error}
  - {scan: [testdata/g1-tight.log.gz], jvm_options: "-Xms64m -Xmx64m", heap_limit: 128m, findings: 1, plan: [-Xmx128m, -Xms128m]}
  - {scan: [testdata/parallel-restock.log.gz], findings: 0}
  - {scan: [testdata/g1-healthy.log.gz], findings: 0}
