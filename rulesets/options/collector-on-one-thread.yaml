id: collector-on-one-thread
title: An option makes a parallel phase serial
on: option
tags: [options]
let:
  phases: |
    {"UseParallelOldGC": ["Parallel", "full collections"], "UseParNewGC": ["CMS", "young collections"],
     "CMSParallelRemarkEnabled": ["CMS", "remark pauses"], "CMSParallelInitialMarkEnabled": ["CMS", "initial mark pauses"]}
when: |
  option.name in phases && option.in_force && option.value == "false" && phases[option.name][0] in [jvm.collector, jvm.logged_collector]
severity: note
message: "{{ option.text }} runs {{ phases[option.name][1] }} on one thread"
fix: remove it
why: These phases use all GC threads by default. On one thread the application waits for as long as that thread works.
ignore_when: The JVM has one CPU.
tests:
  - {jvm_options: "-XX:+UseParallelGC -XX:-UseParallelOldGC", jdk: 8, findings: 1}
  - {jvm_options: "-XX:+UseG1GC -XX:-UseParallelOldGC", jdk: 8, findings: 0}
