id: stall-outside-jvm
title: The whole process was held up from outside
on: hiccups
tags: [profile, hiccups, latency]
params: {least: 100ms, warning: 200ms}
let:
  sure: hiccups.cause == "outside"
when: |
  hiccups.cause in ["outside", "unknown"] && hiccups.max >= duration(params.least)
severity: 'hiccups.max >= duration(params.warning) && hiccups.compared ? "warning" : "note"'
confidence: 'sure ? "measured" : hiccups.compared ? "likely" : "possible"'
score: ratio(hiccups.max, hiccups.max + duration(params.warning))
message: |
  a stall of {{ hiccups.max }} {{ sure ? "came from outside the JVM" : hiccups.compared ? "was not due to GC" : "is unexplained" }}
evidence:
  - '{{ hiccups.count }} of {{ plural(hiccups.of, "large hiccup") }}, {{ hiccups.total }} in all'
  - '{{ hiccups.detail != "" ? "the longest was " + hiccups.detail : sure ? "no GC pause or safepoint was long enough to explain it" : "" }}'
  - '{{ size(hiccups.move_with) > 0 ? "hiccups rise and fall with " + hiccups.move_with.join(", ") : "" }}'
  - '{{ profile.throttled_share > 0.01 ? "the container was throttled " + format_percent(profile.throttled_share) + " of the time" : "" }}'
fix: |
  {{ sure ? "look at the host at that time: CPU quota, steal time, swapping, huge page compaction, a signal"
    : "scan it with a log of -Xlog:gc*,safepoint:file=gc.log:time,uptime,level,tags from the same JVM" }}
why: |
  A hiccup meter is a thread that only sleeps and notes how late it wakes. If it was late while the
  JVM stopped no thread, the process did not get to run. No JVM option cures that, and a GC log
  alone does not show it.
ignore_when: The process was stopped on purpose, by a debugger, a checkpoint or a suspended machine.
tests:
  - {scan: [../../profile/testdata/stopped.hlog.gz, ../../profile/testdata/stopped.log.gz], findings: 1, severity: warning, says: [outside the JVM]}
  - {scan: [../../profile/testdata/stopped.hlog.gz], findings: 1, severity: note, says: [unexplained]}
  - {scan: [../../profile/testdata/collecting.hlog.gz, ../../profile/testdata/collecting.log.gz], findings: 0}
