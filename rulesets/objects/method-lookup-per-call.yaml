id: method-lookup-per-call
title: The same method is looked up by reflection for each use
on: call
tags: [objects, reflection]
when: |
  call.owner == "java.lang.Class" && call.name in ["getMethod", "getDeclaredMethod"]
    && call.args.size() > 0 && call.args[0].is_constant && site.repeats && !call.result.stored && !call.result.returned
severity: note
score: site.heat
message: "{{ call.title }} searches for the same name on every call"
evidence: ["{{ site.repetition }}"]
fix: 'keep the Method in a {{ call.receiver.is_constant ? "static final field" : "ClassValue" }}'
why: |
  Each lookup searches the class's methods and copies the one that it finds: 75 ns and 160 bytes,
  13 times the cost of calling a kept Method (JDK 25, benchmark `method-lookup-per-call`).
ignore_when: Each class is looked at only once.
tests:
  - {scan: [testdata/cases.jar], sources: testdata/cases}
