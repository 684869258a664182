id: tool-full-gc
title: A monitoring tool forces full collections
on: run
tags: [gc]
let:
  causes: |
    run.pauses.full_by_cause.filter(c, c.name in ["Heap Inspection Initiated GC", "Heap Dump Initiated GC", "Diagnostic Command", "JvmtiEnv ForceGarbageCollection"])
  forced: causes[0]
  tool: |
    {"Heap Inspection Initiated GC": "a class histogram (jmap -histo:live)", "Heap Dump Initiated GC": "a heap dump",
     "Diagnostic Command": "jcmd GC.run", "JvmtiEnv ForceGarbageCollection": "an agent"}[forced.name]
when: has(run.pauses) && size(causes) > 0
severity: 'forced.count >= 3 && forced.max >= duration("200ms") ? "warning" : "note"'
confidence: measured
score: ratio(forced.total, run.pauses.total)
at: forced.longest
message: "{{ tool }} forced {{ plural(forced.count, 'full GC') }}, of up to {{ forced.max }}"
evidence:
  - "they come every {{ forced.interval }}"
fix: >-
  stop the job that asks for it{{ forced.name == "Heap Inspection Initiated GC" ? ", or have it count all objects (GC.class_histogram -all), which needs no collection" : "" }}
why: To count only live objects, these tools first collect the whole heap with the application stopped.
ignore_when: Someone was looking into a problem at the time.
tests:
  - {scan: [testdata/g1-histograms.log.gz], findings: 1, says: [class histogram]}
  - {scan: [testdata/g1-explicit.log.gz], findings: 0}
