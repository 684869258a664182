id: g1-young-size-fixed
title: A fixed young generation takes G1's pause goal away
on: option
tags: [options]
when: |
  option.name == "MaxGCPauseMillis" && option.in_force && jvm.collector == "G1"
    && (has(jvm.fixed_young) || "NewRatio" in jvm.given && !("NewSize" in jvm.given) && !("MaxNewSize" in jvm.given))
severity: note
message: >-
  G1 cannot steer young pauses to {{ option.text }} with {{ jvm.given["NewSize" in jvm.given ? "NewSize" : "NewRatio"].text }}
fix: remove the size of the young generation, and let the pause goal choose it
why: |
  G1 meets its pause goal by resizing the young generation. `-Xmn`, equal `NewSize` and
  `MaxNewSize`, or `NewRatio` fix that size. They are mostly left from Parallel or CMS.
ignore_when: You measured the fixed size to be better.
tests:
  - {jvm_options: "-XX:+UseG1GC -Xmn1g -XX:MaxGCPauseMillis=50", findings: 1}
  - {jvm_options: "-XX:+UseG1GC -XX:NewRatio=2 -XX:MaxGCPauseMillis=50", findings: 1}
  - {jvm_options: "-XX:+UseG1GC -XX:NewSize=1g -XX:MaxGCPauseMillis=50", findings: 0}
  - {jvm_options: "-XX:+UseParallelGC -Xmn1g -XX:MaxGCPauseMillis=50", findings: 0}
  - {jvm_options: "-XX:+UseG1GC -XX:NewSize=1g -XX:MaxNewSize=1024m -XX:MaxGCPauseMillis=50", findings: 1}
