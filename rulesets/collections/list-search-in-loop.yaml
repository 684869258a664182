id: list-search-in-loop
title: A loop searches the same list on each turn
on: call
tags: [collections, quadratic]
let:
  list: call.receiver
  grows: '"add" in list.called'
  # A method that only drops the duplicates from what it is given, for any caller.
  distinct: |
    site.extent == "argument" && site.loop_depth == 1 && method.purpose == "" && !method.is_private && method.size <= 100
      && has(list.allocation) && (list.returned || method.is_entry && !list.escapes)
      && call.args[0].type.name in ["java.lang.Object", "java.lang.String", "java.lang.Integer", "java.lang.Long"]
      && site.innermost_loop.calls.all(c, c.owner.matches(r"^java\.util\.(\w*List|Set|Collection|Vector|Iterator)$|^java\.lang\.Iterable$"))
when: |
  call.name == "contains" && call.owner in ["java.util.List", "java.util.ArrayList", "java.util.LinkedList", "java.util.Vector"]
    && call.args.size() > 0 && site.in_loop && list.shared && !site.few_turns
    && !list.origins.exists(o, has(o.call) && o.call.name in ["asList", "of", "listOf", "singletonList"]
      && o.call.args.all(a, has(a.length) || a.is_constant))
severity: |
  grows && site.usual && (site.extent in ["input", "many"] && method.purpose == "" || distinct) ? "warning" : "note"
score: site.heat
message: 'each turn searches {{ list.name == "" ? "a list" : list.name }} from its start{{ grows ? ", and the loop makes it longer" : "" }}'
evidence: ["{{ site.repetition }}"]
fix: 'use a {{ grows ? "LinkedHashSet, which keeps the order" : "HashSet, filled before the loop" }}'
why: |
  `contains` compares with each item, so the loop is quadratic. Collecting distinct words took 2.2
  times as long as with a set for 8 words, 13 times for 100, and 92 times for 1,000 (JDK 25,
  benchmark `list-search-in-loop`).

  It is a warning if the list grows with a file, a query or 1,000 turns, or if the method only drops the
  duplicates from an argument. Other lists, as of plugins or listeners, are often short.
ignore_when: The list never holds more than ten items or so.
tests:
  - {scan: [testdata/cases.jar], sources: testdata/cases}
  - {scan: [testdata/cases.kotlin.jar], sources: testdata/cases.kotlin}
