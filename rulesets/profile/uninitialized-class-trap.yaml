id: uninitialized-class-trap
title: Compiled code keeps meeting a class that is not initialised
on: trap
tags: [profile, jit, deoptimization, init]
params: {least: 8, storm: 100}
when: |
  trap.reason in ["uninitialized", "unloaded"] && trap.count >= (trap.frame.own ? params.least : params.storm)
severity: 'trap.count >= params.storm ? "warning" : "note"'
confidence: measured
score: double(trap.count) / double(trap.count + params.storm)
message: '{{ plural(trap.count, "deoptimisation") }} in {{ trap.frame.name }} for an {{ trap.reason }} class'
evidence:
  - '{{ trap.class != "" ? "the class is " + trap.class : "" }}'
  - "from {{ trap.first }} to {{ trap.last }} of uptime"
fix: |
  {{ trap.reason == "unloaded" ? "load the class at start-up, with Class.forName"
    : "do the work after the static initialiser has returned, or in a class that it does not belong to" }}
why: |
  Code that is compiled while a class is not yet initialised cannot use the class, and traps instead.
  If a static initialiser runs hot code that needs its own class, every compilation traps again. On
  JDK 8 and 11 a loop of this kind deoptimised thousands of times in under a second; on 17 and 25
  it did not, since they check for initialisation in compiled code.
ignore_when: The time that it adds to start-up does not matter.
tests:
  - {scan: [../../profile/testdata/planted.jar, ../../profile/testdata/initializing.xml.gz], findings: 1, severity: warning, says: [Initializing$Table]}
  - {scan: [../../profile/testdata/traps.xml.gz], findings: 0}
