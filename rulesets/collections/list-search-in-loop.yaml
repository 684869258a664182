id: list-search-in-loop
title: A loop searches the same list on each turn
on: call
tags: [collections, quadratic]
let:
  list: call.receiver
  grows: |
    (site.loop_depth > 0 ? site.innermost_loop.calls : method.calls)
      .exists(c, c.name == "add" && c.receiver.id == list.id)
when: |
  call.name == "contains" && call.owner in ["java.util.List", "java.util.ArrayList", "java.util.LinkedList", "java.util.Vector"]
    && call.args.size() > 0 && site.in_loop && list.shared && !site.few_turns
    && !list.origins.exists(o, has(o.call) && o.call.name in ["asList", "of", "listOf", "singletonList"]
      && o.call.args.all(a, has(a.length) || a.is_constant))
# Lists of an application's own objects, such as plugins or listeners, are often short.
severity: |
  grows && site.scales && site.always && !method.is_private && !method.name.startsWith("set")
    && call.args[0].type.package_name == "java.lang" ? "warning" : "note"
score: site.heat
message: 'each turn searches {{ list.name == "" ? "a list" : list.name }} from its start{{ grows ? ", and the loop makes it longer" : "" }}'
evidence: ["{{ site.repetition }}"]
fix: 'use a {{ grows ? "LinkedHashSet, which keeps the order" : "HashSet, filled before the loop" }}'
why: |
  `contains` compares with each item, so the loop is quadratic. Collecting distinct words took 2.2
  times as long as with a set for 8 words, 13 times for 100, and 92 times for 1,000 (JDK 25,
  benchmark `list-search-in-loop`).
ignore_when: The list never holds more than ten items or so.
tests:
  - {scan: [testdata/cases.jar], sources: testdata/cases}
  - {scan: [testdata/cases.kotlin.jar], sources: testdata/cases.kotlin}
