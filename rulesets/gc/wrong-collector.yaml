id: wrong-collector
title: Full GCs are routine for this collector
on: run
tags: [gc, wrong-collector]
params:
  # Without a goal, full GCs this long are worth a mention.
  long_pause: 1s
let:
  full: run.pauses.forced_full
  # These are cured without a change of collector.
  cramped: |
    run.heap.fill > 0.55 || run.heap.growing_full_gcs.count * 2 > full.count
      || has(run.heap.old_capacity) && ratio(run.heap.old_capacity.max, run.heap.size) < 0.5 && ratio(run.live_set, run.heap.old_capacity.max) > 0.75
  mistuned: |
    "SurvivorRatio" in run.options.given && run.options.SurvivorRatio > 8
      || "MaxTenuringThreshold" in run.options.given && run.options.MaxTenuringThreshold <= 1
      || "MaxNewSize" in run.options.given && ratio(run.options.MaxNewSize, run.heap.size) < 0.15
  # From G1's threshold of 45% up, about a third of the heap is free to promote into.
  for_marking: 'has(run.heap.promoted_in_cycle) ? math.least(run.heap.promoted_in_cycle, run.heap.size) * 3 : 0'
when: |
  run.collector in ["Serial", "Parallel"] && full.count >= 2 && (scan.goal == "latency" || scan.goal == "" && full.mean >= duration(params.long_pause))
    && run.steady.pauses.forced_full.count >= 2 && !cramped && !mistuned
severity: 'scan.goal == "latency" ? "warning" : "note"'
confidence: measured
score: ratio(full.total, run.pauses.total)
at: full.longest
message: "{{ run.collector }} frees old objects only in full GCs; {{ full.count }} of them took up to {{ full.max }}"
evidence:
  - "they come every {{ full.interval }}, though only {{ format_percent(run.heap.fill) }} of the heap is alive"
fix: '{{ scan.goal == "latency" ? "use" : "if pauses matter more than throughput, use" }} G1, which collects the old generation bit by bit'
changes:
  - {option: UseG1GC, set: "true", when: scan.goal == "latency"}
  - {option: MaxHeapSize, at_least: "math.greatest(run.live_set * 7 / 2, for_marking)", when: scan.goal == "latency"}
why: |
  Serial and Parallel have one way to free the old generation: stop everything, and compact the
  heap. Tuning makes that rarer, not shorter. G1 marks while the application runs and then frees a
  few regions in each pause. It pays with some throughput, and needs more free heap.

  A cache of 36 MiB that replaces its entries had 6 full GCs under Parallel in 128 MiB on JDK 21,
  and none under G1 in 144 MiB.
ignore_when: It is a batch job, or the full GCs are short enough for you.
tests:
  - {scan: [testdata/parallel-restock.log.gz], goal: latency, findings: 1, severity: warning, plan: ["-XX:+UseG1GC"]}
  - {scan: [testdata/parallel-restock.log.gz], goal: throughput, findings: 0}
  - {scan: [testdata/parallel-tight.log.gz], goal: latency, findings: 0}
