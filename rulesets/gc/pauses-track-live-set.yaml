id: pauses-track-live-set
title: Pauses are as long as the data that they keep is large
on: run
tags: [gc]
params: {least_pause: 200ms, least_correlation: 0.85}
when: |
  run.collector in ["Serial", "Parallel", "CMS", "G1"] && run.pauses.count >= 20 && run.pauses.max >= duration(params.least_pause)
    && (run.collector in ["Serial", "Parallel"] || run.full_gcs == 0) && run.heap.fill < 0.55
    && run.pauses.p99 >= duration(params.least_pause) && has(run.pauses.survivor_correlation) && run.pauses.survivor_correlation >= params.least_correlation
severity: note
confidence: measured
score: run.pauses.survivor_correlation
message: pauses follow the live data, not the garbage
evidence:
  - "the correlation between the length of a pause and what it keeps is {{ run.pauses.survivor_correlation }}"
  - '{{ run.live.basis == "full" ? "a full GC takes " + show(run.pauses.full.mean) + " for " + format_size(run.live_set) + " of live data" : "" }}'
fix: keep less data on the heap, or use a collector that moves it while the application runs; less garbage will not shorten them
why: |
  A collector visits only what is alive. Making less garbage makes pauses rarer, and a larger heap
  does too, but each one takes as long as before. ZGC and Shenandoah do that work outside pauses.
ignore_when: Only the total time paused matters to you.
tests:
  - {scan: [testdata/parallel-restock.log.gz], params: {least_pause: 1ms, least_correlation: 0.5}, findings: 1}
  - {scan: [testdata/g1-healthy.log.gz], findings: 0}
