id: hiccup-sla-missed
title: Hiccups miss the SLA
on: hiccup_objective
tags: [profile, hiccups, sla]
let:
  causes: |
    {"gc": "GC", "safepoint": "other safepoints", "deoptimization": "deoptimisation",
     "outside": "outside the JVM", "unknown": "an unknown cause"}
when: |
  objective.measured >= objective.limit
severity: error
confidence: measured
score: 1.0 - ratio(objective.limit, objective.measured)
message: "the {{ objective.name }} hiccup is {{ objective.measured }}, and the SLA allows {{ objective.limit }}"
evidence:
  - '{{ objective.causes.map(c, show(c.count) + " from " + causes[c.cause] + ", up to " + show(c.max)).join("; ") }}'
fix: '{{ size(objective.causes) > 0 && objective.causes[0].cause != "unknown" ? "begin with the hiccups from " + causes[objective.causes[0].cause] : "scan the GC and safepoint log of the same JVM with it, to see the causes" }}'
caused_by: [stall-outside-jvm, sla-missed]
why: |
  Hiccups are what the application meets, whatever the cause, so an SLA can be missed with every GC
  pause inside it. A percentile of hiccups is one of time: p99 under 20 ms means that a request
  arriving at a random moment has a 99% chance of less delay than that.
ignore_when: The log includes a start-up that the SLA does not cover.
tests:
  - {scan: [../../profile/testdata/stopped.hlog.gz, ../../profile/testdata/stopped.log.gz], sla: "p99<100ms,p50<100ms", findings: 1, says: [outside the JVM]}
  - {scan: [../../profile/testdata/stopped.hlog.gz], sla: "max<100ms", findings: 1}
  - {scan: [../../profile/testdata/stopped.hlog.gz], sla: "max<2s", findings: 0}
