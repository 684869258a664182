id: explicit-gc
title: System.gc() forces full collections
on: run
tags: [gc, explicit-gc]
params: {least_calls: 3}
let:
  causes: run.pauses.full_by_cause.filter(c, c.name in ["System.gc()", "System", "explicit"])
  calls: causes[0]
  # Calls that are hours apart are a schedule, which keeps full GCs out of the busy hours.
  scheduled: has(calls.interval) && calls.interval > duration("2h")
  serious: '!scheduled && (calls.max >= duration("200ms") || has(calls.share) && calls.share >= 0.005)'
  concurrent: run.collector in ["G1", "CMS", "Shenandoah"]
  hourly: calls.interval > duration("59m") && calls.interval < duration("61m")
when: |
  has(run.pauses) && size(causes) > 0 && calls.count >= params.least_calls
    && run.steady.pauses.full_by_cause.exists(c, c.name == calls.name && c.count >= 2)
severity: 'serious ? "warning" : "note"'
confidence: measured
score: ratio(calls.total, run.pauses.total)
at: calls.longest
message: System.gc() forced {{ plural(calls.count, "full GC") }}, of up to {{ calls.max }}
evidence:
  - "they make up {{ format_percent(ratio(calls.total, run.pauses.total)) }} of the time paused"
  - 'they come every {{ calls.interval }}{{ hourly ? ", as those of RMI do (sun.rmi.dgc.server.gcInterval)" : "" }}'
fix: >-
  remove the call, or {{ concurrent ? "make it a concurrent cycle with -XX:+ExplicitGCInvokesConcurrent"
  : run.collector == "OpenJ9" ? "ignore it with -Xdisableexplicitgc"
  : "ignore it with -XX:+DisableExplicitGC, unless the program relies on it to free direct buffers" }}
changes:
  - {option: ExplicitGCInvokesConcurrent, set: "true", when: serious && concurrent}
  - {option: DisableExplicitGC, set: "true", when: 'serious && run.collector in ["Serial", "Parallel"]'}
why: |
  `System.gc()` stops the application and collects the whole heap, whether or not it is full. The
  usual callers are RMI, once an hour, and the JDK itself when direct buffers have used up their
  memory. With the call disabled the latter ends in `OutOfMemoryError`, so a concurrent cycle is the
  safer cure where the collector has one.
ignore_when: The calls are made on purpose at quiet moments, or by a benchmark harness between runs.
tests:
  - {scan: [testdata/g1-explicit.log.gz], findings: 1, severity: warning, plan: ["-XX:+ExplicitGCInvokesConcurrent"]}
  - {scan: [testdata/g1-explicit.log.gz], params: {least_calls: 100}, findings: 0}
  - {scan: [testdata/cms-healthy.log.gz], findings: 0}
