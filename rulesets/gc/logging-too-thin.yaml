id: logging-too-thin
title: The log leaves out what it takes to judge the run
on: run
tags: [gc, logging]
let:
  blind: '!has(run.pauses) && !has(run.safepoints)'
  lacks: |
    (has(run.pauses) ? [] : ["pauses"]) + (has(run.duration) || has(run.pauses) && run.pauses.count < 2 ? [] : ["timestamps"])
      + (run.collector in ["Serial", "Parallel", "CMS", "G1", ""] && has(run.pauses) && run.pauses.young.count > 0 && !has(run.young.survived) ? ["generation sizes"] : [])
when: run.collector != "Epsilon" && size(lacks) > 0
severity: 'blind ? "warning" : "note"'
confidence: measured
message: 'the log has no {{ lacks.join(" or ") }}{{ blind ? ", so it cannot show that all is well" : "" }}'
fix: >-
  log with {{ run.unified_logging ? "-Xlog:gc*,safepoint:file=gc.log:time,uptime,level,tags"
  : "-Xloggc:gc.log -XX:+PrintGCDetails -XX:+PrintGCDateStamps -XX:+PrintGCApplicationStoppedTime" }}
why: |
  `-Xlog:gc` and `-verbose:gc` give one line for each collection, and under ZGC no pauses at all.
  Rules that need more are reported as not evaluated. The full log is some lines for each
  collection, and is meant to stay on in production.
ignore_when: You have the full log too.
tests:
  - {scan: [testdata/zgc-terse.log.gz], findings: 1, severity: warning, says: [no pauses]}
  - {scan: [testdata/g1-healthy.log.gz], findings: 0}
