id: time-to-safepoint
title: Threads are slow to stop
on: run
tags: [safepoint, time-to-safepoint]
let:
  reach: run.safepoints.reach
  slow: reach.over_100ms
  # G1, ZGC and Shenandoah keep a poll in counted loops from JDK 10 on.
  polls: |
    "UseCountedLoopSafepoints" in run.options.given ? run.options.UseCountedLoopSafepoints
      : run.unified_logging && !(run.collector in ["Serial", "Parallel", "CMS", "Epsilon"])
  serious: slow.count >= 3 && slow.count * 1000 >= reach.count || slow.count >= 2 && slow.count * 50 >= reach.count || reach.max >= duration("1s")
when: reach.max >= duration("100ms")
severity: 'serious ? "warning" : "note"'
confidence: measured
score: ratio(reach.total, run.safepoints.total)
at: reach.longest
message: threads took up to {{ reach.max }} to stop
evidence:
  - "{{ slow.count }} of {{ plural(reach.count, 'safepoint') }} took 100 ms or more to begin"
  - "waiting for them is {{ format_percent(ratio(reach.total, run.safepoints.total)) }} of the time stopped; GC pause figures leave it out"
fix: >-
  {{ polls ? "" : "keep polls in long loops with -XX:+UseCountedLoopSafepoints; if it goes on," }}
  have the JVM name the late thread with -XX:+SafepointTimeout -XX:SafepointTimeoutDelay=100
caused_by: [cpu-starvation]
changes:
  - {option: UseCountedLoopSafepoints, set: "true", when: serious && !polls}
  # JDK 11 warns of either without the other.
  - {option: LoopStripMiningIter, at_least: "1000", when: 'serious && !polls && (has(scan.jdk) ? scan.jdk >= 10 : run.unified_logging)'}
why: |
  A safepoint begins when the last thread has stopped, and all the others wait for it. The JIT
  compiler leaves the check out of loops with an `int` counter unless told otherwise; strip mining
  puts one in for every thousand rounds, at next to no cost. A thread can also be late because it
  copies or clears a huge array, touches a mapped file that is not in memory, or has no CPU.
ignore_when: It is a batch job, in which the late thread does the work that matters.
tests:
  - {scan: [testdata/parallel-forecasts.log.gz], findings: 1, severity: warning, plan: ["-XX:+UseCountedLoopSafepoints", "-XX:LoopStripMiningIter=1000"]}
  - {scan: [testdata/g1-healthy.log.gz], findings: 0}
