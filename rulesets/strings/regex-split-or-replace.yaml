id: regex-split-or-replace
title: split or replaceAll compiles its regex on each call
on: call
tags: [strings, allocation]
let:
  regex: call.args[0].text
  plain: '!regex.matches(r"[.$|()\[{^?*+\\]")'
  # String.split compiles nothing for one plain or escaped character.
  fast_split: plain && regex.size() == 1 || regex.matches(r"^\\[^0-9A-Za-z]$")
when: |
  call.owner == "java.lang.String" && call.name in ["split", "replaceAll", "replaceFirst"]
    && call.args.size() > 0 && has(call.args[0].text) && site.repeats
    && (call.name == "split" ? !fast_split : !plain || call.name == "replaceFirst")
severity: note
score: site.heat
message: "{{ call.title }} compiles the same regex on every call"
evidence: ["{{ site.repetition }}"]
fix: compile it once, into a static final Pattern
why: |
  Splitting a short line took 1.4 times as long as with a kept Pattern, and made 600 more bytes of
  garbage (JDK 25, benchmark `regex-split`). `split` at one plain character uses no regex, and is
  not reported.
ignore_when: The texts are long, so that matching costs far more than compiling.
tests:
  - {scan: [testdata/cases.jar], sources: testdata/cases}
