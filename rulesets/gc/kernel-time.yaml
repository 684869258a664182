id: kernel-time
title: Pauses are spent in the kernel
on: run
tags: [gc, machine]
params: {least_pause: 100ms, long_pause: 500ms}
let:
  kernel: run.cpu.in_kernel
  share: ratio(kernel.total, run.pauses.total)
  touched: has(run.options.AlwaysPreTouch) && run.options.AlwaysPreTouch
when: has(run.cpu) && kernel.max >= duration(params.least_pause)
severity: 'kernel.max >= duration(params.long_pause) && kernel.count >= 3 && share >= 0.05 ? "warning" : "note"'
confidence: likely
score: share
at: kernel.longest
message: "{{ plural(kernel.count, 'pause') }} of up to {{ kernel.max }} ran mostly in the kernel"
evidence:
  - "each had more system than user time; together they are {{ format_percent(share) }} of the time paused"
fix: >-
  {{ touched ? "" : "take the page faults at start-up, with -XX:+AlwaysPreTouch and -Xms equal to -Xmx; if it goes on," }}
  look for swapping, and for transparent huge pages set to "always"
caused_by: [cpu-starvation]
why: |
  Collecting needs next to no system calls. System time in a pause is the kernel finding pages:
  for heap that is touched for the first time, for pages that were swapped out, or to put a huge
  page together.
ignore_when: It happens only in the first few collections.
tests:
  - {scan: [testdata/serial-cold-pages.log.gz], params: {least_pause: 30ms}, findings: 1}
  - {scan: [testdata/parallel-tight.log.gz], findings: 0}
