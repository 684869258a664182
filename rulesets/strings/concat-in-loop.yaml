id: concat-in-loop
title: A string grows by concatenation in a loop
on: call
tags: [strings, allocation]
let:
  joins: call.accumulation
  over: site.innermost_loop.over.type
  # Indentation and padding add only literals. Tokens start afresh, and types, options and other
  # arrays of an application's own objects are few.
  long: |
    site.scales && !("java.lang.Throwable" in class.supertypes)
      && joins.exists(j, j.site.always && j.parts.filter(p, !p.is_constant).size() > 1)
      && (site.loop_depth == 1 || over.name != "" && over.name != "java.lang.String")
      && (over.kind != "array" || over.name.matches(r"^(\w+|java\.lang\.(String|Object))\[\]$"))
      && !call.parts.exists(p, p.sources.filter(s, s.is_constant).size() > 1)
when: |
  call.name in ["makeConcatWithConstants", "makeConcat", "toString", "concat", "stringPlus"]
    && site.in_loop && joins.size() > 0 && joins[0].site.bci == site.bci && !site.few_turns
severity: 'long ? "warning" : "note"'
score: site.heat
message: each turn copies the whole string so far
evidence: ["{{ site.repetition }}"]
fix: append to one StringBuilder, and call toString after the loop
why: |
  `s += x` makes a new string, so n turns copy n² / 2 pieces. Against a StringBuilder, 100 turns
  took 4.9 times as long, and 1,000 turns 29 times, with 4 MB of garbage; 3 turns were faster
  with `+=` (JDK 25, benchmark `concat-in-loop`). It is a warning if input or an argument sets the turns.
ignore_when: The loop never makes more than ten turns or so.
tests:
  - {scan: [testdata/cases.jar], sources: testdata/cases, severity: warning}
  - {scan: [testdata/cases.javac8.jar], sources: testdata/cases.javac8}
  - {scan: [testdata/cases.javac25.jar], sources: testdata/cases.javac25}
  - {scan: [testdata/cases.ecj.jar], sources: testdata/cases.ecj}
  - {scan: [testdata/cases.kotlin.jar], sources: testdata/cases.kotlin}
  - {scan: [testdata/cases.scala.jar], sources: testdata/cases.scala}
