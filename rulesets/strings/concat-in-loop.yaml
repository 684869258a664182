id: concat-in-loop
title: A string grows by concatenation in a loop
on: call
tags: [strings, allocation]
let:
  joins: call.accumulation
  diagnostic: |
    method.name.matches("(?i)^toString$|dump|debug|message|descri|usage|help") || "java.lang.Throwable" in class.supertypes
      || method.calls.exists(c, c.name == "getErrorStream")
  padding: |
    joins.all(j, j.parts.filter(p, !p.is_constant).size() == 1)
      && (site.loop_depth > 1 || method.size > 60 || method.name.matches("(?i)indent|pad|space|tab"))
  token: call.parts.exists(p, p.sources.filter(s, s.is_constant).size() > 1)
  # Each turn adds a parameter's type, or the loop stops at a width.
  bounded: |
    site.loop_depth > 0 && has(site.innermost_loop.over) && (site.innermost_loop.over.type.name == "java.lang.Class[]"
      || site.innermost_loop.over.sources.exists(s, s.id == call.result.id))
when: |
  call.name in ["makeConcatWithConstants", "makeConcat", "toString", "concat", "stringPlus"]
    && site.in_loop && joins.size() > 0 && joins[0].site.bci == site.bci && !site.few_turns
severity: 'diagnostic || padding || token || bounded ? "note" : "warning"'
confidence: 'site.scales && joins.exists(j, j.site.always) ? "likely" : "possible"'
score: site.heat
message: each turn copies the whole string so far
evidence: ["{{ site.repetition }}"]
fix: append to one StringBuilder, and call toString after the loop
why: |
  `s += x` makes a new string, so n turns copy n² / 2 pieces. Against a StringBuilder, 100 turns
  took 4.9 times as long, and 1,000 turns 29 times, with 4 MB of garbage; 3 turns were faster
  with `+=` (JDK 25, benchmark `concat-in-loop`). Padding and diagnostics get a note.
ignore_when: The loop never makes more than ten turns or so.
tests:
  - {scan: [testdata/cases.jar], sources: testdata/cases}
  - {scan: [testdata/cases.javac8.jar], sources: testdata/cases.javac8}
  - {scan: [testdata/cases.javac25.jar], sources: testdata/cases.javac25}
  - {scan: [testdata/cases.ecj.jar], sources: testdata/cases.ecj}
  - {scan: [testdata/cases.kotlin.jar], sources: testdata/cases.kotlin}
  - {scan: [testdata/cases.scala.jar], sources: testdata/cases.scala}
