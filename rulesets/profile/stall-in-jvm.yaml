id: stall-in-jvm
title: The JVM causes the application's hiccups
on: hiccups
tags: [profile, hiccups, latency]
params: {least: 50ms}
let:
  causes: '{"gc": "GC", "safepoint": "safepoints", "deoptimization": "deoptimisation"}'
when: |
  hiccups.cause in ["gc", "safepoint", "deoptimization"] && hiccups.max >= duration(params.least)
# The rules on the log judge how grave the pauses are; this one ties them to the application.
severity: note
confidence: 'hiccups.cause == "deoptimization" ? "likely" : "measured"'
score: ratio(hiccups.count, hiccups.of)
message: "{{ causes[hiccups.cause] }} caused {{ hiccups.count }} of {{ plural(hiccups.of, 'large hiccup') }}"
evidence:
  - "the longest took {{ hiccups.max }} ({{ hiccups.detail }}), and all of them {{ hiccups.total }}"
  - '{{ size(hiccups.move_with) > 0 ? "hiccups rise and fall with " + hiccups.move_with.join(", ") : "" }}'
fix: |
  {{ hiccups.cause == "gc" ? "shorten the pauses; --goal latency makes a plan for that"
    : hiccups.cause == "safepoint" ? "find what asks for that operation, often a monitoring agent, and ask less often"
    : "warm the rare paths up before the service takes traffic" }}
why: |
  A hiccup is put down to the JVM when pauses or safepoints at that time, back to back, make up at
  least half of it. Every request in flight waited as long.
ignore_when: Delays of that length are within what the service promises.
tests:
  - {scan: [../../profile/testdata/collecting.hlog.gz, ../../profile/testdata/collecting.log.gz], findings: 1, says: [GC caused, rise and fall with GC pauses]}
  - {scan: [../../profile/testdata/stopped.hlog.gz, ../../profile/testdata/stopped.log.gz], findings: 0}
