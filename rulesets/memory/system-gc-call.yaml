id: system-gc-call
title: The code asks for a full collection
on: call
tags: [memory]
let:
  seen: '"explicit-gc" in scan.found'
  # It measures the heap, answers a button or a timer, or waits for a file or a reference to be let go.
  deliberate: |
    method.purpose != "" || method.descriptor.contains("Event;") || method.is_lambda && !site.in_loop
      || method.name.matches("^(main$|terminate|<init>|gc$)|(?i:memory|leak)") || class.simple_name.matches("Garbage|Memory|GC")
      || method.name.matches("(?i:garbage)|^gc|G[Cc]") && (!method.is_entry || class.supertypes.size() > 2)
      || site.few_turns || method.calls.filter(c, c.name == "gc").size() > 1
      || method.allocations.exists(a, a.type.startsWith("java.lang.ref."))
      || method.calls.exists(c, c.name.matches("^(free|total)Memory|MemoryUsage|^isOutOfMemory") || c.owner.startsWith("javax.swing.")
        || c.name in ["yield", "sleep", "delete", "runFinalization", "exit", "dispose", "nanoTime", "currentTimeMillis"])
when: |
  call.name == "gc" && call.owner in ["java.lang.System", "java.lang.Runtime", "java.lang.management.MemoryMXBean"]
    && (seen || !site.cold)
severity: 'seen || site.always && !deliberate && (site.in_loop || !method.is_private && method.size <= 100) ? "warning" : "note"'
score: '(seen ? 0.5 : 0.0) + site.heat / 2.0'
message: "{{ call.title }} collects the whole heap"
evidence:
  - '{{ seen ? "the log shows System.gc() pauses, so this is a possible cause" : "" }}'
  - "{{ site.repetition }}"
fix: remove the call, and let the collector choose when to run
possible_cause_of: [explicit-gc]
why: |
  With Serial, Parallel and G1 it stops every thread, for a time that grows with the live data: 18 ms
  for a million objects (JDK 25, benchmark `system-gc-call`).

  It is a note if it is conditional or looks deliberate: beside a measurement, a wait or a file's deletion,
  repeated, between the phases of a long or private method, in a user interface, in a task,
  or in a method that is named for it and that other code asks for.
ignore_when: It runs on an operator's command, in a benchmark, or while no one is waiting.
tests:
  - {scan: [testdata/cases.jar], sources: testdata/cases}
  - {scan: [testdata/logged.jar, ../gc/testdata/g1-explicit.log.gz], sources: testdata/logged, severity: warning, says: [possible cause]}
  - {scan: [testdata/logged.jar], severity: note}
