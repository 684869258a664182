id: gc-overhead
title: Pauses take a large share of the run
on: run
tags: [gc, symptom]
params: {most: 0.1, most_for_throughput: 0.05}
let:
  most: 'scan.goal == "throughput" ? params.most_for_throughput : params.most'
  share: run.steady.pauses.share
  grows: scan.goal != "footprint"
when: run.pauses.count >= 20 && run.pauses.share > most && share > most
severity: 'share > 0.5 ? "error" : share > params.most ? "warning" : "note"'
confidence: measured
score: share / 4.0
message: the application is paused for {{ format_percent(run.pauses.share) }} of the run
evidence:
  - "{{ plural(run.pauses.count, 'pause') }} took {{ run.pauses.total }} of {{ run.duration }}"
  - "the application allocates {{ format_size(run.allocation_rate) }} a second"
fix: 'allocate less{{ grows ? ", or give the collector more heap" : "" }}'
caused_by: [memory-leak, heap-too-small, young-too-large, young-too-small, pause-goal-too-low, premature-promotion, marking-too-late, humongous-allocation, explicit-gc, tool-full-gc, metaspace-threshold, permgen-full, wrong-collector,
  concurrent-mode-failure, promotion-failure, evacuation-failure, degenerated-gc, heap-resizing, repeated-full-gc, cpu-starvation, kernel-time]
changes:
  - {option: MaxHeapSize, at_least: run.heap.committed.max * 2, when: share > params.most && grows}
  - {option: InitialHeapSize, at_least: run.heap.committed.max * 2, when: share > params.most && grows && run.heap.committed.max * 2 < run.heap.size}
why: |
  Time paused is lost to every thread at once. G1 aims to keep it under 8%, and Parallel under 1%.
  With the same live data, twice the free heap about halves it.
ignore_when: The run is a benchmark of allocation, or too short to be typical.
tests:
  - {scan: [testdata/parallel-tight.log.gz], findings: 1}
  - {scan: [testdata/g1-healthy.log.gz], findings: 0}
