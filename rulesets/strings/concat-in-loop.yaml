id: concat-in-loop
title: A string grows by concatenation in a loop
on: call
tags: [strings, allocation]
let:
  joins: call.accumulation
  # Padding adds the same each time, and a token starts afresh.
  grows: |
    joins.exists(j, ("putfield" in j.result.used_by ? j.site.always : j.site.usual) && j.parts.filter(p, !p.is_constant && !p.invariant).size() > 1)
      && !call.parts.exists(p, p.sources.filter(s, s.is_constant).size() > 1)
  # The program's own objects, and the entries of its maps, are mostly few.
  plain_items: |
    site.innermost_loop.over.type.name.matches(r"^(java\.lang\.(String|Object)\[\]|java\.lang\.Iterable|java\.util\.\w*(List|Set|Collection))$")
      && site.innermost_loop.calls.all(c, c.owner.startsWith("java.") && !c.owner.endsWith("Entry"))
  # A method that only joins the items that it is given, for any caller.
  joiner: |
    site.loop_depth == 1 && site.scales && site.extent in ["argument", "elements"] && method.purpose == "" && !method.is_private
      && method.size <= 120 && joins.exists(j, j.site.always && j.result.returned) && !method.name.matches("(?i)print|(to|as)String|Representation")
      && call.parts.exists(p, p.sources.exists(s, s.is_constant)) && (method.is_entry || plain_items)
  long: site.extent in ["input", "many"] && method.purpose == "" && !joins.exists(j, j.result.reported)
when: |
  call.name in ["makeConcatWithConstants", "makeConcat", "toString", "concat", "stringPlus", "plus"]
    && site.in_loop && joins.size() > 0 && joins[0].site.bci == site.bci && !site.few_turns
severity: '(long || joiner) && grows ? "warning" : "note"'
score: site.heat
message: each turn copies the whole string so far
evidence: ["{{ site.repetition }}"]
fix: append to one StringBuilder, and call toString after the loop
why: |
  `s += x` makes a new string, so n turns copy n² / 2 pieces. Against a StringBuilder, 100 turns
  took 4.9 times as long, and 1,000 turns 29 times, with 4 MB of garbage; 3 turns were faster
  with `+=` (JDK 25, benchmark `concat-in-loop`).

  It is a warning if the loop reads a file or a query to its end or makes 1,000 turns, or if the method
  only joins the items that it is given. It is a note if they are few by nature, as the parts of a name,
  a resource or what all callers pass, and for text that goes into a log or an exception.
ignore_when: The loop never makes more than ten turns or so.
tests:
  - {scan: [testdata/cases.jar], sources: testdata/cases}
  - {scan: [testdata/cases.javac8.jar], sources: testdata/cases.javac8}
  - {scan: [testdata/cases.javac25.jar], sources: testdata/cases.javac25}
  - {scan: [testdata/cases.ecj.jar], sources: testdata/cases.ecj}
  - {scan: [testdata/cases.kotlin.jar], sources: testdata/cases.kotlin}
  - {scan: [testdata/cases.scala.jar], sources: testdata/cases.scala}
  - {scan: [testdata/cases.groovy.jar], sources: testdata/cases.groovy}
