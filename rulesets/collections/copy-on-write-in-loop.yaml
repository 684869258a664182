id: copy-on-write-in-loop
title: A loop adds to a copy-on-write collection
on: call
tags: [collections, quadratic, allocation]
when: |
  call.name in ["add", "addIfAbsent"] && site.in_loop && call.receiver.shared
    && (call.owner.startsWith("java.util.concurrent.CopyOnWrite") || call.receiver.classes.size() > 0
      && call.receiver.classes.all(c, c.startsWith("java.util.concurrent.CopyOnWrite"))) && !site.few_turns
severity: |
  site.always && method.purpose == "" && (site.extent in ["input", "many"] || !method.is_private && site.extent in ["argument", "elements"]
    && call.args.exists(a, a.type.name == "java.lang.String" || "java.lang.Number" in a.type.supertypes)) ? "warning" : "note"
score: site.heat
message: each add copies the whole collection
evidence: ["{{ site.repetition }}"]
fix: collect the items in an ArrayList, and call addAll once
why: |
  The loop is quadratic. Adding 1,000 items took 31 times as long as one `addAll`, with 2 MB of
  garbage (JDK 25, benchmark `copy-on-write-in-loop`).

  It is a warning if the items come from input, number 1,000, or are a caller's text or numbers. Listeners and other
  objects of the application are mostly few.
ignore_when: There are few items, or other threads must see each one at once.
tests:
  - {scan: [testdata/cases.jar], sources: testdata/cases}
