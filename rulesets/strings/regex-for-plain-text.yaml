id: regex-for-plain-text
title: replaceAll is given plain text
on: call
tags: [strings]
when: |
  call.owner == "java.lang.String" && call.name == "replaceAll"
    && !(has(scan.jdk) && scan.jdk <= 8)
    && call.args.size() == 2 && has(call.args[0].text) && call.args[0].text.matches(r"^[^.$|()\[{^?*+\\]+$")
    && has(call.args[1].text) && !call.args[1].text.matches(r"[$\\]")
    && site.repeats
severity: note
score: site.heat
message: replaceAll compiles a regex to find plain text
evidence: ["{{ site.repetition }}"]
fix: call replace, which also replaces every occurrence
why: |
  `replaceAll` took 2.7 times as long as `replace` on JDK 25. On JDK 8 `replace` uses a regex too,
  so nothing is reported for it (benchmark `regex-for-plain-text`).
ignore_when: The code runs on JDK 8.
tests:
  - {scan: [testdata/cases.jar], sources: testdata/cases}
  - {scan: [testdata/cases.jar], jdk: 8, findings: 0}
