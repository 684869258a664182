id: megamorphic-in-log
title: The JIT left a call virtual, in code that was not scanned
on: compiled_call
tags: [profile, jit]
when: |
  !profile.has_code && call.megamorphic && call.frame.own
severity: note
confidence: measured
score: double(call.count) / double(call.count + 10000)
group: "{{ call.callee.class }}"
message: "{{ call.callee.name }} is megamorphic in {{ call.frame.name }}"
evidence:
  - 'in {{ plural(call.count, "call") }} C2 saw {{ call.receivers.join(", ") }}'
  - "scan the jar with the log to get the line"
fix: if it is hot, give the commonest class a call of its own behind instanceof, or group the objects by class
why: |
  C2 inlines a call that meets one or two classes, or one class nine times in ten. Otherwise it looks
  the target up on each call, and optimises nothing across it. With the code in the scan,
  `megamorphic-call` reports the same calls with their lines.
ignore_when: The methods called do much more work than the few nanoseconds of the call.
tests:
  - {scan: [../../profile/testdata/dispatch.xml.gz], findings: 1, says: [Dispatch.mixed, others 50%]}
  - {scan: [../../profile/testdata/dispatch-8.xml.gz], findings: 1}
  - {scan: [../../profile/testdata/planted.jar, ../../profile/testdata/dispatch.xml.gz], findings: 0}
