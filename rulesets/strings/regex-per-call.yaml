id: regex-per-call
title: A constant regular expression is compiled on each use
on: call
tags: [strings, allocation]
let:
  # A loop that stops at the first match.
  searches: site.loop_depth > 0 && site.innermost_loop.conditions.exists(c, has(c.call) && c.call.name in ["matches", "find"])
  # Scala's "…".r wraps the string first, and before 2.13 puts it in an object.
  regex: |
    call.name == "r$extension" ? call.args.filter(a, has(a.call)).map(a, a.call.args).flatten()
      : call.name == "r" && has(call.receiver.allocation) ? call.receiver.allocation.args.filter(a, has(a.call)).map(a, a.call.args).flatten()
      : call.name == "matches" || call.owner == "scala.util.matching.Regex" ? call.args.slice(0, math.least(1, call.args.size())) : call.args
when: |
  call.owner in ["java.lang.String", "java.util.regex.Pattern", "kotlin.text.Regex", "scala.util.matching.Regex",
      "scala.collection.StringOps$", "scala.collection.immutable.StringOps"]
    && call.name in ["matches", "compile", "<init>", "r", "r$extension"]
    && (call.title in ["String.matches", "Pattern.matches", "Pattern.compile", "new Regex"] || call.name.startsWith("r"))
    && regex.size() > 0 && has(regex[0].text) && regex.all(a, a.is_constant)
    && !site.cold && (call.name == "matches" || !call.result.stored && !call.result.returned)
severity: |
  has(site.driver) || site.in_loop && site.always && (method.size <= 200 || method.is_entry) && method.purpose == "" && (!searches || method.is_entry)
    && (site.extent in ["argument", "elements", "many"] || site.scales && method.called_from_loop) ? "warning" : "note"
score: site.heat
message: '{{ call.name.startsWith("r") ? "String.r" : call.title }} compiles the same regex on every {{ site.in_loop ? "turn" : "call" }}'
evidence:
  - "{{ site.repetition }}"
  - '{{ has(site.driver) ? "it runs for each item or request of " + site.driver.title : "" }}'
fix: compile it once, into a static final Pattern
why: |
  Nothing caches a compiled regex. For a short one, compiling and matching took 4.3 times as long
  as matching alone, and made 900 more bytes of garbage; a longer one costs more (JDK 25,
  benchmark `regex-per-call`).

  It is a warning if it runs for most lines or records of some input, for each comparison or request, or
  for each item of an argument, in a short method or one that nothing scanned calls. It is a note behind a test that picks out rare cases, in a helper's search that
  stops at the first match, and in configuration, diagnostics or samples.
ignore_when: The code runs rarely.
tests:
  - {scan: [testdata/cases.jar], sources: testdata/cases}
  - {scan: [testdata/cases.kotlin.jar], sources: testdata/cases.kotlin}
  - {scan: [testdata/cases.scala.jar], sources: testdata/cases.scala}
  - {scan: [testdata/cases.scala3.jar], sources: testdata/cases.scala3}
  - {scan: [testdata/cases.groovy.jar], sources: testdata/cases.groovy, says: [runs for each element]}
