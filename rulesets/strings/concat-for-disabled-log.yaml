id: concat-for-disabled-log
title: A debug message is built even when it is not logged
on: call
tags: [strings, allocation]
when: |
  call.name in ["debug", "trace", "fine", "finer", "finest"]
    && call.class.simple_name.matches("^(Log|Category|.*Logger)$") && site.repeats
    && call.args.exists(a, has(a.call) && (a.call.parts.size() > 0 || a.call.title == "String.format"))
    && !site.conditions.exists(c, (has(c.call) ? c.call.name : c.name).matches("(?i)debug|trac|log|enabled|verbose|fine"))
severity: note
score: site.heat
message: the message for {{ call.title }} is built even when that level is off
evidence: ["{{ site.repetition }}"]
fix: pass the values as parameters of the message, or test the level first
why: |
  The argument is computed before the logger looks at its level. A message of two values cost 9 ns
  and 48 bytes, 8.9 times the guarded call, before any `toString` of its own (JDK 25, benchmark
  `concat-for-disabled-log`).
ignore_when: The level is on in production, or the caller tests it.
tests:
  - {scan: [testdata/cases.jar], sources: testdata/cases}
  - {scan: [testdata/cases.javac8.jar], sources: testdata/cases.javac8}
