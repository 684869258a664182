id: too-few-concurrent-threads
title: The collector works without a break, while CPUs are to spare
on: run
tags: [gc]
params: {least_busy: 0.6}
let:
  wanted: math.least(math.greatest(run.concurrent_workers * 2, run.cpus / 4), run.cpus / 2)
when: |
  run.collector in ["CMS", "G1", "ZGC", "Shenandoah"] && run.emergencies >= 2 && run.cycles.count >= 5 && run.cycles.busy >= params.least_busy
    && run.heap.fill < 0.65 && run.concurrent_workers * 4 <= run.cpus && (!has(run.parallel_workers) || wanted <= run.parallel_workers)
severity: warning
confidence: likely
score: run.cycles.busy
message: "{{ plural(run.concurrent_workers, 'concurrent GC thread') }} on {{ run.cpus }} CPUs cannot keep up"
evidence:
  - "a cycle takes {{ run.cycles.mean }}, and one is under way {{ format_percent(run.cycles.busy) }} of the time"
  - "the heap still ran out {{ plural(run.emergencies, 'time') }}"
fix: shorten the cycles with -XX:ConcGCThreads={{ wanted }}
changes:
  - {option: ConcGCThreads, at_least: wanted}
why: |
  When cycles already run back to back, starting them earlier is no help: they have to be faster.
  Marking scales well with threads, which take their CPU time from the application.
ignore_when: The application keeps all the CPUs busy, or the container may use fewer than the JVM counts.
tests:
  - {scan: [testdata/zgc-one-thread.log.gz], findings: 1, plan: ["-XX:ConcGCThreads=2"]}
  - {scan: [testdata/zgc-tight.log.gz], findings: 0}
