id: default-collector-changes
title: An upgrade changes the default collector
on: command_line
tags: [options, upgrade]
when: |
  has(jvm.logged_jdk) && jvm.logged_jdk <= 8 && jvm.jdk > 8 && jvm.logged_collector == "Parallel" && jvm.collector == "" && jvm.complete
    && !jvm.options.exists(o, o.selects != "" && o.value == "true" && !o.ergonomic)
severity: note
message: JDK {{ jvm.jdk }} runs G1 in place of Parallel, unless you ask for Parallel
evidence:
  - '{{ jvm.from_log ? "the log does not say whether you or the JVM chose Parallel" : "" }}'
fix: pass -XX:+UseParallelGC if throughput matters more than pauses
why: |
  With two CPUs and 2 GiB or more, JDK 8 chooses Parallel and later JDKs choose G1 (JEP 248).
  G1 pauses for less time, and spends more CPU and memory to do so.
ignore_when: You already pass `-XX:+UseParallelGC`, or want shorter pauses.
tests:
  - {scan: [testdata/default-8.log], jdk: 17, findings: 1}
  - {scan: [testdata/default-8.log], jdk: 17, jvm_options: "-XX:+UseParallelGC", findings: 0}
  - {scan: [testdata/default-8.log], findings: 0}
