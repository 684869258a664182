id: cpu-starvation
title: The collector waited for the machine during pauses
on: run
tags: [gc, machine]
params: {least_pause: 100ms, long_pause: 500ms}
let:
  waiting: run.cpu.waiting
  share: ratio(waiting.total, run.pauses.total)
when: has(run.cpu) && waiting.max >= duration(params.least_pause)
severity: 'waiting.max >= duration(params.long_pause) && (waiting.count >= 3 && share >= 0.05 || waiting.max == run.pauses.max) ? "warning" : "note"'
confidence: likely
score: share
at: waiting.longest
message: "{{ plural(waiting.count, 'pause') }} of up to {{ waiting.max }} mostly waited for the machine"
evidence:
  - "each took over twice its user and system time; together they are {{ format_percent(share) }} of the time paused"
fix: look for CPU throttling (nr_throttled in the cgroup's cpu.stat), swapping, or a busy disk under the GC log
why: |
  GC threads compute from the start of a pause to its end, so their user and system time is at
  least the real time. If it is far less they were not running: the container had used up its CPU
  quota, other processes had the CPUs, pages came back from swap, or a write to the log blocked.
  No collector option cures that.
ignore_when: The machine was suspended, or the virtual machine migrated.
tests:
  - {scan: [testdata/g1-starved.log.gz], findings: 1}
  - {scan: [testdata/parallel-tight.log.gz], findings: 0}
