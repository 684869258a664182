id: contended-lock
title: Threads queue for a lock
on: spot
tags: [profile, locks]
params:
  # The mean number of threads that wait at the line.
  least_waiting: 0.1
  warning_waiting: 0.5
  least_waits: 5
let:
  # A thread that parks on anything else, such as an empty queue, is idle.
  lock: |
    spot.kind == "monitor" || spot.class.like("java.util.concurrent.locks.Reentrant*Sync")
      || spot.class == "java.util.concurrent.locks.StampedLock"
when: |
  spot.kind in ["monitor", "park"] && lock && spot.count >= params.least_waits && spot.rate >= params.least_waiting
severity: 'spot.rate >= params.warning_waiting ? "warning" : "note"'
confidence: measured
score: spot.rate / (1.0 + spot.rate)
group: "{{ spot.class }}"
message: threads waited {{ spot.time }} for a lock in {{ spot.frame.name }}
evidence:
  - '{{ plural(spot.count, "wait") }} for a {{ spot.class }}, the longest {{ spot.longest }}'
  - "on average {{ spot.rate }} threads were waiting here"
  - "the lock is taken inside {{ spot.callee.name }}"
fix: hold the lock for less, above all not across I/O, or split it by key
why: |
  While one thread holds a lock the others do nothing, so more cores or threads add latency and no
  throughput. The line is where threads wait; what keeps them is whoever holds the same lock longest.

  A recording has only the waits over its threshold, 10 ms with `settings=profile`, so the time is
  a lower bound, and many short waits do not show.
ignore_when: The lock is there to let one thread through at a time, and those that wait have nothing else to do.
tests:
  - {scan: [../../profile/testdata/contention.jfr.gz], findings: 2, severity: warning, says: [Contention$Ledger, ReentrantLock]}
  - {scan: [../../profile/testdata/steady.jfr.gz], findings: 0}
