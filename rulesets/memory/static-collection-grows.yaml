id: static-collection-grows
title: A static collection only grows, and so does the live set
on: field
tags: [memory]
let:
  uses: field.reads.map(r, r.value.calls).flatten()
  keyed: field.type.supertypes.exists(t, t in ["java.util.Map", "java.util.Set"])
  # A key that is a constant, an enum or a class has few values.
  additions: |
    uses.filter(c, c.name.matches("^(add|put|offer|push|compute|merge)") && !c.site.cold && c.args.size() > 0
      && (!keyed || !c.args[0].is_constant && c.args[0].type.kind != "enum" && c.args[0].type.name != "java.lang.Class"))
when: |
  "memory-leak" in scan.found && field.is_static
    && field.type.supertypes.exists(t, t in ["java.util.Map", "java.util.Collection"])
    && field.writes.size() == 1 && field.writes[0].site.runs_once && field.writes[0].value.classes.size() > 0
    && field.writes[0].value.classes.all(c, c.startsWith("java.util.") && !c.matches("Weak|Enum|ArrayBlocking"))
    && field.reads.all(r, !r.value.escapes)
    && !uses.exists(c, c.name.matches("^(remove|clear|poll|pop|take|retain|drain)")
      || c.name in ["iterator", "keySet", "values", "entrySet"] && c.site.method.calls.exists(r, r.name.matches("^(remove|retain|clear)")))
    && additions.size() > 0
severity: warning
confidence: possible
score: math.greatest(additions.map(c, c.site.heat))
at: additions[0]
message: "{{ class.simple_name }}.{{ field.name }} is added to, and nothing ever takes from it"
evidence: ["the log shows a growing live set, so this is a possible cause; a class histogram would confirm it"]
fix: give it a bound, or remove entries that are no longer needed
possible_cause_of: [memory-leak]
why: |
  What a static field reaches is never collected. An entry of a HashMap holds about 40 bytes besides
  its key and value (benchmark `boxed-map`). It is reported only when a log shows a growing live set.
ignore_when: The keys come from a small, fixed set.
tests:
  - {scan: [testdata/logged.jar, ../gc/testdata/g1-leak.log.gz], sources: testdata/logged}
  - {scan: [testdata/logged.jar, ../gc/testdata/g1-healthy.log.gz], findings: 0}
