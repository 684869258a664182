id: memory-leak
title: Live data keeps growing
on: run
tags: [gc, heap, memory-leak, needs-code]
params:
  # In a short run, growth is often a cache that has yet to fill.
  long_run: 1h
let:
  trend: run.live.trend
  growth: trend.to - trend.from
  now: math.greatest(trend.to, run.live_set)
  fill: ratio(now, run.heap.size)
  long: has(trend.duration) && trend.duration >= duration(params.long_run)
  left: 'duration(string(3600 * math.least(math.greatest(run.heap.max - now, 0) / trend.per_hour, 1000000)) + "s")'
  # G1 leaves regions that are 85% alive alone, and garbage of 5% of the heap in the others.
  waste: 'run.collector == "G1" && run.live.basis == "marking" ? trend.to * 15 / 100 + run.heap.size / 20 : 0'
  # Three in four of Serial's full GCs leave garbage of up to 5% of the old generation in place.
  uncompacted: 'run.collector == "Serial" ? run.heap.size / 30 : 0'
  large: ratio(growth - uncompacted, run.heap.size) > 0.12 && ratio(growth, trend.from) > 0.15 && ratio(growth - waste, run.heap.size) > 0.06
  # A marking is off by what sat in survivor space, so with few of them a cache that is nearly full seems to grow on.
  rough: run.live.basis == "marking" && run.live.count < 5
  steady: 'trend.steadiness >= 0.75 && trend.persistence >= (rough ? 0.6 : 0.5)'
  # Growth that set in half-way counts once it has all but filled the heap.
  runs_away: trend.steadiness >= 0.5 && trend.persistence >= 1.5 && run.live.basis == "full" && run.live.count >= 10 && fill > 0.7
when: |
  run.heap.fill > 0.0 && has(run.live.trend) && (steady || runs_away)
    && (large || long && ratio(growth, run.heap.size) > 0.05 && ratio(growth, trend.from) > 0.2)
severity: 'fill > 0.8 && (has(run.heap.max) || run.emergencies > 2) ? "error" : long || (fill > 0.5 || ratio(growth, run.heap.size) > 0.2 && growth * 2 > trend.from) && (has(run.heap.max) || run.heap.growing_full_gcs.count == 0) ? "warning" : "note"'
confidence: likely
score: fill
at: run.live.fullest
message: live data grew from {{ format_size(trend.from) }} to {{ format_size(now) }} and is not levelling off
evidence:
  - "it grew for {{ trend.duration }}, and now fills {{ format_percent(fill) }} of the heap"
  - '{{ long ? "that is " + format_size(trend.per_hour) + " an hour" : "" }}'
  - '{{ long && now + trend.per_hour < run.heap.max ? "at that pace the heap is full in " + show(left) : "" }}'
fix: take two class histograms some time apart (jcmd PID GC.class_histogram), and find what holds the classes that grew
why: |
  What survives a collection of the old generation is reachable, so steady growth there means that
  the program holds on to more and more. Twice the heap about doubles the time until it runs out,
  and no more.

  The rule looks at the lowest point of each of nine stretches of the run, so bursts do not count.
  Where the old generation was seldom collected, young collections count too, if most of what they
  promoted was found alive. Growth must go on through the last third, so a cache that has filled is
  no leak.
ignore_when: A bounded cache is still filling, or the job is meant to load its input into memory.
tests:
  - {scan: [testdata/g1-leak.log.gz], findings: 1}
  - {scan: [testdata/serial-leak.log.gz], findings: 1}
  - {scan: [testdata/cms-leak.log.gz], findings: 1, severity: warning}
  - {scan: [testdata/serial-out-of-memory.log.gz], findings: 1, severity: error}
  - {scan: [testdata/g1-cache-fills.log.gz], findings: 0}
  - {scan: [testdata/g1-tight.log.gz], findings: 0}
  - {scan: [testdata/serial-warms-up.log.gz], findings: 0}
