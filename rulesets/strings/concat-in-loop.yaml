id: concat-in-loop
title: A string grows by concatenation in a loop
on: call
tags: [strings, allocation]
let:
  joins: call.accumulation
  reads_text: |
    site.innermost_loop.conditions.exists(c, c.sources.exists(s, has(s.call) && s.call.args.size() == 0
      && s.call.name in ["readLine", "read", "hasNextLine", "next"]))
      && !method.calls.exists(c, c.name.matches("^get(ErrorStream|Resource)"))
  # A method that only joins what it is given, for any caller; not one for diagnostics.
  joiner: |
    method.size <= 120 && !method.is_private && joins.exists(j, j.result.returned)
      && !method.name.matches("(?i)dump|debug|print|message|descri") && !("java.lang.Throwable" in class.supertypes)
      && site.innermost_loop.over.type.name.matches(r"^(|\w+\[\]|java\.lang\.(String|Object|Iterable).*|java\.util\..*)$")
  # Padding adds only literals, and a token starts afresh.
  long: |
    site.scales && site.loop_depth == 1 && (reads_text || joiner)
      && joins.exists(j, j.site.always && j.parts.filter(p, !p.is_constant).size() > 1)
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
  with `+=` (JDK 25, benchmark `concat-in-loop`). It is a warning where input or a caller sets the turns.
ignore_when: The loop never makes more than ten turns or so.
tests:
  - {scan: [testdata/cases.jar], sources: testdata/cases}
  - {scan: [testdata/cases.javac8.jar], sources: testdata/cases.javac8}
  - {scan: [testdata/cases.javac25.jar], sources: testdata/cases.javac25}
  - {scan: [testdata/cases.ecj.jar], sources: testdata/cases.ecj}
  - {scan: [testdata/cases.kotlin.jar], sources: testdata/cases.kotlin}
  - {scan: [testdata/cases.scala.jar], sources: testdata/cases.scala}
