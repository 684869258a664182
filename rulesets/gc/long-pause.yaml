id: long-pause
title: A young or mixed collection stopped the application for long
on: run
tags: [gc, symptom]
params: {longest: 1s, longest_for_latency: 500ms}
let:
  limit: 'duration(scan.goal == "latency" ? params.longest_for_latency : params.longest)'
  worst: 'run.pauses.mixed.max > run.pauses.young.max ? run.pauses.mixed : run.pauses.young'
  typical: ratio(worst.mean, limit) * 3.0 >= 1.0
when: has(run.pauses) && worst.max >= limit && worst.max != run.pauses.evacuation_failures.max && worst.max != run.pauses.promotion_failures.max
severity: 'scan.goal == "throughput" ? "note" : "warning"'
confidence: measured
score: "0.1"
at: worst.longest
message: 'a {{ worst.max == run.pauses.young.max ? "young" : "mixed" }} collection took {{ worst.max }}; the mean is {{ worst.mean }}'
evidence:
  - "{{ worst.longest.longest_phase.name }} took {{ worst.longest.longest_phase.total }} of it"
  - "up to {{ format_size(run.young.survived.max) }} survived a young collection, and {{ format_size(run.young.survived.mean) }} on average"
fix: >-
  {{ typical ? "have less survive each collection, or use a collector that copies while the application runs, such as ZGC"
  : "find what the application or the machine did at that moment: a burst of data that stayed alive, or a lack of CPU or memory" }}
caused_by: [cpu-starvation, kernel-time, long-reference-processing, serial-by-accident]
why: |
  A young pause lasts as long as it takes to copy what survives, usually some milliseconds. One of
  a second means that hundreds of megabytes survived, or that the collector could not run.
ignore_when: No one waits for this application.
tests:
  - {scan: [testdata/g1-starved.log.gz], params: {longest: 100ms}, findings: 1}
  - {scan: [testdata/g1-healthy.log.gz], findings: 0}
