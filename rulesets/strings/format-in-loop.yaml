id: format-in-loop
title: String.format does the work of a concatenation, repeatedly
on: call
tags: [strings, allocation]
let:
  format: 'call.name == "formatted" ? call.receiver : call.args[0]'
when: |
  call.owner == "java.lang.String" && call.name in ["format", "formatted"]
    && call.args.size() > 0 && has(format.text) && format.text.matches("^([^%]|%[sd%])*$") && site.repeats
    && !call.result.passed_to.exists(c, c.name.matches("(?i)^(report|fail|warn|severe|fatal)|error|exception"))
    && !site.conditions.exists(c, has(c.call) && c.call.name.matches("^is(Log|.*Enabled)"))
severity: note
score: site.heat
message: "{{ call.title }} parses a format that has only %s and %d"
evidence: ["{{ site.repetition }}"]
fix: join the parts with +
why: |
  The format is parsed, and the arguments boxed, on every call: 5.6 times the time of `+`, or 57 ns
  and 370 bytes more (JDK 25, benchmark `format-in-loop`).
ignore_when: The text is for a rare message, or needs the locale's own digits.
tests:
  - {scan: [testdata/cases.jar], sources: testdata/cases}
