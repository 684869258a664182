id: long-equals-chain
title: A string is compared with many constants in turn
on: call
tags: [strings]
params: {least_cases: 16}
when: |
  call.name in ["equals", "areEqual"] && call.chain.size() >= params.least_cases && site.repeats
severity: note
score: site.heat
message: a string is compared with up to {{ call.chain.size() }} constants in turn
evidence: ["{{ site.repetition }}"]
fix: use a switch, or look the string up in a map
why: |
  A switch hashes the string and compares it once. With 32 cases the chain took 2.2 times as long
  (JDK 25, benchmark `long-equals-chain`). A short chain is as fast as a switch.
ignore_when: One of the first few cases nearly always matches.
tests:
  - {scan: [testdata/cases.jar], sources: testdata/cases}
  - {scan: [testdata/cases.kotlin.jar], sources: testdata/cases.kotlin}
  - {scan: [testdata/cases.scala.jar], sources: testdata/cases.scala}
