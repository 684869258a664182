id: acme-pause-budget
title: A pause is longer than checkout can wait
on: run
tags: [acme]
params: {budget_ms: 50}
let:
  budget: duration(string(params.budget_ms) + "ms")
when: |
  run.pauses.max > budget
severity: error
confidence: measured
at: run.pauses.longest
message: the longest pause took {{ run.pauses.max }}; the budget is {{ budget }}
fix: give G1 the budget as its pause goal
changes:
  - {option: MaxGCPauseMillis, at_most: params.budget_ms, when: run.collector == "G1"}
why: Checkout gives up on a service that is silent for longer.
tests:
  - {scan: [testdata/gc.log], params: {budget_ms: 5}, findings: 1}
  - {scan: [testdata/gc.log], params: {budget_ms: 5000}, findings: 0}
