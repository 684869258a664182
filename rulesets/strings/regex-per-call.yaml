id: regex-per-call
title: A constant regular expression is compiled on each use
on: call
tags: [strings, allocation]
when: |
  call.owner in ["java.lang.String", "java.util.regex.Pattern", "kotlin.text.Regex"]
    && call.name in ["matches", "compile", "<init>"]
    && call.title in ["String.matches", "Pattern.matches", "Pattern.compile", "new Regex"]
    && call.args.size() > 0 && has(call.args[0].text) && call.args.all(a, call.name == "matches" || a.is_constant)
    && !site.cold && (call.name == "matches" || !call.result.stored && !call.result.returned)
severity: |
  site.in_loop && site.always && !method.title.matches(r"\.(init|configure|setUp)")
    && (site.loop_depth == 0 || site.loops.exists(l, l.site.scales))
    && !method.allocations.exists(a, a.type == "java.io.StringReader") ? "warning" : "note"
score: site.heat
message: '{{ call.title }} compiles the same regex on every {{ site.in_loop ? "turn" : "call" }}'
evidence: ["{{ site.repetition }}"]
fix: compile it once, into a static final Pattern
why: |
  Nothing caches a compiled regex. For a short one, compiling and matching took 4.3 times as long
  as matching alone, and made 900 more bytes of garbage; a longer one costs more (JDK 25,
  benchmark `regex-per-call`).
ignore_when: The code runs rarely.
tests:
  - {scan: [testdata/cases.jar], sources: testdata/cases}
  - {scan: [testdata/cases.kotlin.jar], sources: testdata/cases.kotlin}
