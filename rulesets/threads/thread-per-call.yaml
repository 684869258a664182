id: thread-per-call
title: A thread or a pool is started for one piece of work
on: call
tags: [threads]
let:
  started: 'call.name == "start" ? call.receiver : call.result'
when: |
  call.owner in ["java.lang.Thread", "java.util.concurrent.Executors"]
    && call.name in ["start", "newFixedThreadPool", "newCachedThreadPool", "newSingleThreadExecutor", "newWorkStealingPool"]
    && started.kind in ["new", "call"] && (call.name != "start" || has(started.allocation)) && site.repeats
    && !(call.name == "start" && site.loop_depth == 1 && site.innermost_loop.counter != "")
    && !started.stored && !started.returned
severity: note
score: site.heat
message: '{{ call.name == "start" ? "a platform thread" : "a thread pool" }} is started for each piece of work'
evidence: ["{{ site.repetition }}"]
fix: 'submit the work to one shared executor{{ has(scan.jdk) && scan.jdk >= 21 ? ", or use virtual threads" : "" }}'
why: |
  Starting and joining a thread took 130 µs, 2.7 times as long as a round trip through a pool (JDK 25,
  benchmark `thread-per-call`), and nothing bounds how many run. A loop that starts a fixed number of
  workers is not reported.
ignore_when: The threads are few, and live long.
tests:
  - {scan: [testdata/cases.jar], sources: testdata/cases}
