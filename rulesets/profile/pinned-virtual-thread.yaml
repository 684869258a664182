id: pinned-virtual-thread
title: A virtual thread blocks its carrier
on: spot
tags: [profile, locks]
params:
  # The mean number of carrier threads that are held at the line.
  least_held: 0.05
  warning_held: 0.5
when: |
  spot.kind == "pinned" && spot.count >= 5 && spot.rate >= params.least_held
severity: 'spot.rate >= params.warning_held ? "warning" : "note"'
confidence: measured
score: spot.rate / (1.0 + spot.rate)
message: virtual threads were pinned for {{ spot.time }} in {{ spot.frame.name }}
evidence:
  - '{{ plural(spot.count, "time") }}, the longest {{ spot.longest }}, in {{ spot.callee.name }}'
  - "on average {{ spot.rate }} carrier threads could run nothing else"
fix: |
  {{ has(profile.jdk) && profile.jdk >= 24 ? "do not block under a native frame or in a class initialiser"
    : "replace the synchronized around it with a ReentrantLock, or move to JDK 24 or later" }}
why: |
  A virtual thread that blocks normally hands its carrier to another. Until JDK 24 it cannot while it
  holds a monitor, and on any JDK not under a native frame. There are only as many carriers as CPUs,
  so a few pinned threads hold up all the rest.
ignore_when: It happens only at start-up.
tests:
  - {scan: [../../profile/testdata/pinning.jfr.gz], findings: 1, says: [Pinning.fetch, ReentrantLock]}
  - {scan: [../../profile/testdata/steady.jfr.gz], findings: 0}
