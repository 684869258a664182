id: class-load-deoptimization
title: Loading a class throws compiled code away
on: invalidation
tags: [profile, jit, deoptimization]
params: {least_methods: 3, warning_methods: 20}
let:
  lost: size(invalidation.discarded)
when: |
  lost >= (invalidation.after_warmup || invalidation.own ? params.least_methods : params.warning_methods)
severity: 'invalidation.after_warmup && lost >= params.warning_methods ? "warning" : "note"'
confidence: measured
score: double(lost) / double(lost + params.warning_methods)
message: '{{ plural(lost, "compiled method") }} lost to loading {{ invalidation.class }}'
evidence:
  - "at {{ invalidation.time }} of uptime; C2 had built on {{ invalidation.supertype }} having no such subtype"
  - 'they include {{ invalidation.discarded.slice(0, math.least(lost, 3)).join(", ") }}'
fix: load the class at start-up, with Class.forName, before the code gets hot
why: |
  While a method has one implementation among the loaded classes, C2 inlines it without a check.
  Loading a second discards all code that did so, at once and in every thread, even if no instance
  is ever made. Those methods then run in slower tiers until they are compiled again.
ignore_when: It happens before the service takes traffic.
tests:
  - {scan: [../../profile/testdata/dispatch.xml.gz], findings: 1, says: [LateClass$Zip, LateClass.header]}
  - {scan: [../../profile/testdata/dispatch.xml.gz], params: {least_methods: 4}, findings: 0}
