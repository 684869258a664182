id: exception-storm
title: Exceptions are made at a high rate
on: spot
tags: [profile, exceptions]
params:
  # Per second. Each takes about a microsecond, and more with a deep stack.
  least_rate: 2000
  warning_rate: 20000
when: |
  spot.kind == "exception" && spot.rate >= double(params.least_rate) && (!has(spot.frame) || spot.count >= 10)
severity: 'spot.rate >= double(params.warning_rate) ? "warning" : "note"'
confidence: measured
score: spot.rate / (spot.rate + 100000.0)
message: '{{ spot.rate }} exceptions a second{{ has(spot.frame) ? " in " + spot.frame.name : "" }}'
evidence:
  - '{{ spot.class != "" ? "mostly " + spot.class : "the recording counts them, but has no stacks" }}'
  - "they come from inside {{ spot.callee.name }}"
fix: |
  {{ has(spot.frame) ? "test for the case first, or return a result instead of throwing"
    : "record for a minute with the event jdk.JavaExceptionThrow enabled, to see where" }}
why: |
  Making an exception walks the stack to fill in its trace. A failed `Integer.parseInt` takes 0.5 to
  0.9 µs on a shallow stack on JDK 8, 17 and 25, and the cost grows with the depth. The walk is
  done inside the JVM, where Flight Recorder takes no CPU samples, so a flame graph understates it.
ignore_when: The exceptions are made without a trace (`writableStackTrace` is false).
tests:
  - {scan: [../../profile/testdata/throwing.jfr.gz], findings: 1, severity: warning, says: [Throwing.parse, NumberFormatException]}
  - {scan: [../../profile/testdata/traps.jfr.gz], findings: 1, says: [has no stacks]}
  - {scan: [../../profile/testdata/steady.jfr.gz], findings: 0}
