id: sla-missed
title: Pauses broke the budget
on: objective
tags: [gc, sla, symptom]
let:
  limit_ms: int(ratio(objective.limit, duration("1ms")))
  # G1 cannot hold pauses much under 10 ms.
  needs_zgc: limit_ms < 10 && !(run.collector in ["ZGC", "Shenandoah", "OpenJ9", ""]) && has(scan.jdk) && scan.jdk >= 17
  needs_g1: '!needs_zgc && limit_ms >= 10 && run.collector in ["Serial", "Parallel"]'
  goal_ms: limit_ms * 3 / 4
  steers: 'limit_ms >= 10 && goal_ms < 200 && (needs_g1 || run.collector == "G1" && !("MaxGCPauseMillis" in run.options.given && run.options.MaxGCPauseMillis <= goal_ms))'
when: objective.measured >= objective.limit
severity: error
confidence: measured
score: 1.0 - ratio(objective.limit, objective.measured) / 2.0
at: objective.over.longest
message: >-
  {{ objective.over.count }} of {{ plural(objective.pauses.count, "pause") }} broke the {{ objective.limit }} budget;
  {{ objective.name == "max" ? "the worst took" : objective.name + " is" }} {{ objective.measured }}
evidence:
  - "{{ objective.over.longest.longest_phase.name }} took {{ objective.over.longest.longest_phase.total }} of the worst"
  - '{{ run.safepoints.max > objective.pauses.max + objective.pauses.max ? "the longest safepoint of any kind took " + show(run.safepoints.max) : "" }}'
fix: >-
  {{ needs_zgc ? "use ZGC, whose pauses are under a millisecond"
  : needs_g1 ? "use G1, which sizes its work to a pause goal" : steers ? "set G1's pause goal below the budget" : "have less data survive each collection" }}
caused_by: [memory-leak, heap-too-small, concurrent-mode-failure, promotion-failure, evacuation-failure, degenerated-gc, explicit-gc, tool-full-gc,
  wrong-collector, repeated-full-gc, metaspace-threshold, permgen-full, cpu-starvation, kernel-time, long-reference-processing, long-remark, serial-by-accident]
changes:
  - {option: UseZGC, set: "true", when: needs_zgc}
  - {option: ZGenerational, set: "true", when: 'needs_zgc && scan.goal != "" && scan.jdk in [21, 22]'}
  - {option: MaxHeapSize, at_least: run.live_set * 4, when: (needs_zgc || needs_g1) && scan.goal != "" && run.heap.fill > 0.0}
  - {option: UseG1GC, set: "true", when: needs_g1}
  - {option: MaxGCPauseMillis, set: goal_ms, when: steers && (run.collector == "G1" || scan.goal != "")}
why: |
  `--sla` sets the budget. It is held against the GC pauses, or against the safepoints in a log that
  has only those. A percentile is the nearest rank, so with fewer than 1,000 pauses p99.9 is the maximum.
ignore_when: The pauses came before the service took traffic. Leave start-up out with `--since`.
tests:
  - {scan: [testdata/parallel-restock.log.gz], sla: "p99<1ms,max<1h", findings: 1, says: [p99 is]}
  - {scan: [testdata/g1-healthy.log.gz], sla: "max<100us", goal: latency, findings: 1, plan: ["-XX:+UseZGC"]}
  - {scan: [testdata/g1-healthy.log.gz], sla: "max<10s", findings: 0}
