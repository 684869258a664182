id: debugging-option
title: An option for debugging is on
on: option
tags: [options]
let:
  costs: |
    {"VerifyBeforeGC": "walks the whole heap in every collection", "VerifyAfterGC": "walks the whole heap in every collection",
     "HeapDumpBeforeFullGC": "writes the whole heap to disk in full collections", "HeapDumpAfterFullGC": "writes the whole heap to disk in full collections",
     "PrintClassHistogramBeforeFullGC": "counts every object in full collections", "PrintClassHistogramAfterFullGC": "counts every object in full collections"}
  debugger: option.text.startsWith("-agentlib:jdwp") || option.text.startsWith("-Xrunjdwp")
  no_tlab: option.text == "-XX:-UseTLAB"
when: option.in_force && (option.name in costs && option.value == "true" || debugger || no_tlab)
severity: 'debugger || option.logging ? "note" : "warning"'
message: >-
  {{ option.text }} {{ debugger ? "lets whoever reaches the debugger's port run any code"
  : no_tlab ? "makes all threads allocate from one shared buffer" : costs[option.name] }}
fix: remove it from production
why: |
  These options serve an investigation, and are often left behind after it. On JDK 21 a loop
  of map and string work ran twice as long with `-XX:-UseTLAB`. With a heap of 1 GiB under G1, pauses took
  5 times as long with `VerifyBeforeGC`, and a full collection over 5 times as long with a heap dump.
  A histogram added a quarter on JDK 8. The debugger has no authentication.
ignore_when: The investigation is still going on.
tests:
  - {jvm_options: "-agentlib:jdwp=transport=dt_socket,server=y", findings: 1, severity: note}
  - {jvm_options: "-XX:+HeapDumpBeforeFullGC -XX:-UseTLAB", findings: 2, severity: warning}
  - {jvm_options: "-XX:+HeapDumpOnOutOfMemoryError -XX:+UseTLAB -agentlib:other", findings: 0}
