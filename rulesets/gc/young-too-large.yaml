id: young-too-large
title: The young generation leaves the old one too little room
on: run
tags: [gc, heap]
let:
  old: run.heap.old_capacity.max
when: |
  run.collector in ["Serial", "Parallel", "CMS"] && run.pauses.forced_full.count >= 3 && has(run.heap.old_capacity)
    && ratio(old, run.heap.size) < 0.55 && ratio(run.heap.committed.max, run.heap.size) > 0.8
    && run.heap.fill > 0.0 && (ratio(run.live_set, old) > 0.75 || ratio(run.live_set, old) > 0.4 && run.pauses.forced_full.count > 2 * run.pauses.young.count)
severity: warning
confidence: measured
score: math.least(ratio(run.live_set, old), 1.0)
at: run.live.fullest
message: the old generation has {{ format_size(old) }} of the {{ format_size(run.heap.size) }} heap, for {{ format_size(run.live_set) }} of live data
evidence:
  - "{{ plural(run.pauses.forced_full.count, 'full GC') }} took {{ run.pauses.forced_full.total }}"
fix: "give the old generation two thirds of the heap, as it has by default: drop -Xmn, NewSize and NewRatio"
caused_by: [memory-leak]
changes:
  - {option: NewSize, remove: true}
  - {option: MaxNewSize, remove: true}
  - {option: NewRatio, remove: true}
why: |
  Long-lived data must fit in the old generation. When it hardly does, nearly every collection is a
  full one, however much of the heap is free.

  Under Serial on JDK 21, dropping `-Xmn96m` from a 128 MiB heap with 36 MiB alive took full GCs
  from 12 to none.
ignore_when: The live data was that large only for a moment.
tests:
  - {scan: [testdata/serial-large-young.log.gz], jvm_options: "-XX:+UseSerialGC -Xms128m -Xmx128m -Xmn96m", findings: 1}
  - {scan: [testdata/parallel-tight.log.gz], findings: 0}
