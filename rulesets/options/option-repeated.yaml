id: option-repeated
title: An option is given twice
on: option
tags: [options]
let:
  later: option.overridden_by
  same: 'has(option.number) && has(later.number) ? option.number == later.number : option.value == later.value'
when: has(option.overridden_by)
# Scripts override their defaults on purpose, but a heap that ends up smaller is mostly a surprise.
severity: 'option.name == "MaxHeapSize" && has(option.number) && has(later.number) && later.number < option.number ? "warning" : "note"'
confidence: measured
message: '{{ option.text }} is {{ same ? "given twice" : "overridden by " + later.text }}'
fix: keep only the one that you mean
why: |
  Of two options that set one flag the JVM takes the later, and says nothing. Whoever
  edits the earlier one changes nothing.
ignore_when: A start script gives a default that you override on purpose.
tests:
  - {jvm_options: "-Xmx4g -XX:MaxHeapSize=2g", findings: 1, severity: warning}
  - {jvm_options: "-Xmx1g -Xmx1024m", findings: 1, severity: note}
  - {jvm_options: "-Xmn1g -XX:NewSize=512m -Da=1 -Db=2 -Xlog:gc -Xlog:safepoint -XX:CompileCommand=quiet -XX:CompileCommand=print,A::b", findings: 0}
  - {jvm_options: "-Xmx1000m -XX:+UseG1GC -Xmx4g -XX:-UseG1GC -XX:+UseSerialGC", findings: 2, severity: note}
