id: acme-trim
on: call
tags: [acme]
when: |
  call.owner == "java.lang.String" && call.name == "trim" && site.loop_depth == 0
message: "trim in {{ method.name }}"
possible_cause_of: [acme-pause]
---
version: 1
id: acme-pause
title: A long pause
on: run
tags: [acme]
params: {most: 1s, factor: 3}
let:
  most: duration(params.most)
when: run.pauses.max > most
severity: |
  run.pauses.max > most + most ? "error" : "warning"
confidence: measured
score: ratio(most, run.pauses.max)
at: run.pauses.longest
message: a pause of {{ run.pauses.max }}
evidence: ["{{ format_size(run.live_set) }} live"]
fix: give it room
group: pauses
caused_by: [heap-too-small]
changes:
  - {option: MaxHeapSize, at_least: 128 * MiB * params.factor}
  - {option: MaxGCPauseMillis, remove: true}
why: It is long.
ignore_when: Nobody waits.
tests:
  - {scan: [gc.log], params: {most: 1ms}, jvm_options: -Xmx256m, heap_limit: 1g, findings: 1, severity: error, says: [a pause of], plan: [-Xmx384m]}
