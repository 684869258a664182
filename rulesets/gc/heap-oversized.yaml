id: heap-oversized
title: The heap is far larger than the live data needs
on: run
tags: [gc, heap, heap-oversized]
params:
  smallest_heap: 64m
  # The share of the run that pauses may take in the smaller heap.
  most_paused: 0.1
let:
  committed: run.heap.committed.max
  for_data: |
    run.collector in ["ZGC", "Shenandoah"] ? run.live.peak * 4 + (has(run.heap.allocated_in_cycle) ? run.heap.allocated_in_cycle.max * 2 : 0)
      : math.greatest(run.live_set * 7 / 2, run.live.peak * 5 / 2)
  # Collections come more often in proportion.
  for_speed: 'has(run.duration) && has(run.pauses) ? int(double(committed) * math.least(run.steady.pauses.share / params.most_paused, 0.4)) : 0'
  wanted: math.greatest([for_data, for_speed, parse_size(params.smallest_heap)])
  serious: wanted * 2 <= committed && committed - wanted >= 128 * MiB
when: |
  scan.goal == "footprint" && run.collector != "Epsilon" && run.live_set > 0 && wanted * 3 <= committed * 2 && run.emergencies == run.heap.growing_full_gcs.count
    && (!has(run.duration) || !has(run.pauses) || run.steady.pauses.share < params.most_paused)
    && !(has(run.live.trend) && run.live.trend.steadiness >= 0.75 && run.live.trend.persistence >= 0.5 && run.live.trend.to * 4 > run.live.trend.from * 5)
severity: 'serious ? "warning" : "note"'
confidence: 'run.live.count >= 3 ? "measured" : "likely"'
score: 1.0 - ratio(wanted, committed)
message: the heap takes {{ format_size(committed) }} for {{ format_size(run.live_set) }} of live data
evidence:
  - '{{ run.live.basis == "young" ? "the old generation was never collected, so the live data may be less still" : "" }}'
  - "pauses take {{ format_percent(run.steady.pauses.share) }} of the run after start-up"
fix: shrink the heap, provided that this log covers the peak load
changes:
  - {option: MaxHeapSize, at_most: wanted, when: serious}
why: |
  The collector spreads garbage over all the heap that it is given, and the process then holds that
  memory. Three to four times the live data is enough for collections to stay cheap.
ignore_when: The log is from a quiet time, or the data will grow.
tests:
  - {scan: [testdata/g1-roomy.log.gz], jvm_options: "-Xms512m -Xmx512m", goal: footprint, findings: 1, severity: warning}
  - {scan: [testdata/g1-roomy.log.gz], goal: throughput, findings: 0}
  - {scan: [testdata/g1-tight.log.gz], goal: footprint, findings: 0}
