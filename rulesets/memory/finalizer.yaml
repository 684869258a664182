id: finalizer
title: A class has a finalizer
on: method
tags: [memory]
let:
  seen: '"long-reference-processing" in scan.found'
  long_lived: |
    class.simple_name.matches("Session|Loader|Manager|Factory|Provider|Pool|Registry|Service|Server|Context")
      || class.supertypes.exists(t, t.startsWith("javax.swing.") || t.startsWith("java.awt."))
when: |
  method.name == "finalize" && method.descriptor == "()V" && !method.is_static && method.size > 1
    && (class.allocations.size() == 0 || class.implementations > 1 || class.allocations.exists(a, !a.site.runs_once))
severity: 'seen || !long_lived ? "warning" : "note"'
score: '(seen ? 0.5 : 0.0) + math.greatest([0.1] + class.allocations.map(a, a.site.heat)) / 2.0'
message: every {{ class.simple_name }} is queued for finalization, and outlives a collection
evidence:
  - '{{ seen ? "the log shows long reference processing, so this is a possible cause" : "" }}'
fix: release the resource in close, with a Cleaner as the safety net, and delete finalize
possible_cause_of: [long-reference-processing]
why: |
  The JVM registers each instance when it is made, and keeps it until one thread has run its
  finalizer. Allocation alone took 17 times as long, with 40 more bytes (JDK 25, benchmark
  `finalizer`). An empty finalizer costs nothing. Finalization is deprecated for removal (JEP 421).
ignore_when: Only a few instances are ever made.
tests:
  - {scan: [testdata/cases.jar], sources: testdata/cases}
