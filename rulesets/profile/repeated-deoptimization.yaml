id: repeated-deoptimization
title: A method falls back to the interpreter again and again
on: trap
tags: [profile, jit, deoptimization]
params:
  # A few are how HotSpot learns. It gives a method up after 100 for one reason (PerMethodTrapLimit).
  least_discards: 8
  storm: 100
let:
  fixes: |
    {"unstable_if": "run the rare branches during warm-up, or move them to a method of their own",
     "class_check": "let warm-up see every class that comes here",
     "bimorphic": "let warm-up see every class that comes here",
     "bimorphic_or_optimized_type_check": "let warm-up see every class that comes here",
     "null_check": "test for null instead of catching the exception",
     "range_check": "test the index instead of catching the exception",
     "div0_check": "test for zero instead of catching the exception",
     "": "log with -XX:+UnlockDiagnosticVMOptions -XX:+LogCompilation, to see the reason and the line"}
when: |
  !(trap.reason in ["uninitialized", "unloaded"])
    && (trap.count >= params.storm || trap.frame.own && trap.discards >= params.least_discards)
severity: 'trap.count >= params.storm || trap.after_warmup >= 2 * params.least_discards ? "warning" : "note"'
confidence: measured
score: double(trap.count) / double(trap.count + params.storm)
message: '{{ plural(trap.count, "deoptimisation") }} in {{ trap.frame.name }}'
evidence:
  - '{{ trap.reason != "" ? "the reason is " + trap.reason + ", at " + plural(trap.places, "instruction") : "" }}'
  - 'from {{ trap.first }} to {{ trap.last }} of uptime{{ trap.after_warmup > 0 ? ", " + show(trap.after_warmup) + " after warm-up" : "" }}'
  - '{{ trap.count >= params.storm && trap.discards * 2 < trap.count ? "HotSpot has stopped recompiling it, so it goes on trapping" : "" }}'
fix: '{{ trap.reason in fixes ? fixes[trap.reason] : "let warm-up see the case that this line meets late" }}'
why: |
  C2 leaves out what the profile has not seen. When such a case comes, the thread moves to the
  interpreter, and the method runs in slower tiers until it is compiled again. That is cheap once.
  A method that meets new cases all day pays each time, and just when something unusual happens.
ignore_when: It is over before the service takes traffic.
tests:
  - {scan: [../../profile/testdata/traps.jfr.gz], findings: 1, says: [Traps.route, unstable_if]}
  - {scan: [../../profile/testdata/traps.xml.gz], findings: 1, says: [Traps.route]}
  - {scan: [../../profile/testdata/console-8.txt.gz], says: [Traps.route, LogCompilation]}
  - {scan: [../../profile/testdata/dispatch.xml.gz], findings: 0}
  - {scan: [../../profile/testdata/initializing.xml.gz], findings: 0}
