id: option-for-other-collector
title: An option is for another collector
on: option
tags: [options]
let:
  readers: |
    option.text == "-XX:+UseStringDeduplication" && has(jvm.jdk) && jvm.jdk < 18 ? ["G1", "Shenandoah"] : option.acts_on
# ParNew brings threads to Serial, and under any collector the young size raises the default initial heap.
when: |
  option.in_force && option.selects == "" && jvm.collector != "" && size(readers) > 0 && !(jvm.collector in readers)
    && !(jvm.collector == "Serial" && "UseParNewGC" in jvm.enabled)
    && !(option.name == "NewSize" && !("InitialHeapSize" in jvm.given))
    && (jvm.logged_collector == "" || jvm.collector == jvm.logged_collector)
severity: note
message: "{{ option.text }} does nothing under {{ jvm.collector }}"
evidence:
  - it is read by {{ readers }}
fix: remove it
why: |
  The JVM takes every collector's options without a word, and heeds only those of the one
  that runs. They are mostly left from an earlier collector, and mislead the next reader.
ignore_when: The same options serve JVMs that run different collectors.
tests:
  - {jvm_options: "-XX:+UseG1GC -XX:CMSInitiatingOccupancyFraction=70", jdk: 8, findings: 1}
  - {jvm_options: "-XX:+UseZGC -XX:MaxGCPauseMillis=10", jdk: 21, findings: 1}
  - {scan: [testdata/default-8.log], jvm_options: "-XX:G1HeapRegionSize=8m", findings: 1, says: [under Parallel]}
  - {jvm_options: "-XX:+UseParallelGC -XX:MaxGCPauseMillis=100 -XX:-UseG1GC", jdk: 21, findings: 0}
  - {jvm_options: "-XX:G1HeapRegionSize=8m", jdk: 21, findings: 0}
  - {jvm_options: "-XX:+UseParallelGC -XX:+UseStringDeduplication", jdk: 17, findings: 1}
  - {jvm_options: "-XX:+UseParallelGC -XX:+UseStringDeduplication", jdk: 21, findings: 0}
  - {jvm_options: "-XX:+UseSerialGC -XX:AdaptiveSizePolicyWeight=90", findings: 0}
  - {jvm_options: "-XX:+UseZGC -Xmn1g", jdk: 21, findings: 0}
  - {jvm_options: "-XX:+UseZGC -Xmn1g -Xms2g", jdk: 21, findings: 1}
