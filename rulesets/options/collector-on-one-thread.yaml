id: collector-on-one-thread
title: An option makes a parallel phase serial
on: option
tags: [options]
let:
  phases: |
    {"UseParallelOldGC": ["Parallel", "full collections"], "UseParNewGC": ["CMS", "young collections"],
     "CMSParallelRemarkEnabled": ["CMS", "remark pauses"], "CMSParallelInitialMarkEnabled": ["CMS", "initial mark pauses"]}
  switched_off: option.name in phases && option.value == "false" && phases[option.name][0] in [jvm.collector, jvm.logged_collector]
  one_thread: option.text == "-XX:ParallelGCThreads=1" && jvm.collector in ["Parallel", "G1"] && has(jvm.cpus) && jvm.cpus > 1
when: option.in_force && (switched_off || one_thread)
severity: note
message: '{{ option.text }} runs {{ one_thread ? "pauses" : phases[option.name][1] }} on one thread'
fix: remove it
why: |
  These phases use all GC threads by default. On 2 CPUs and JDK 21, Parallel's pauses took
  1.5 times as long on one thread as on two.
ignore_when: The JVM has one CPU, or shares its CPUs with many others.
tests:
  - {jvm_options: "-XX:+UseParallelGC -XX:-UseParallelOldGC", jdk: 8, findings: 1}
  - {jvm_options: "-XX:+UseG1GC -XX:-UseParallelOldGC", jdk: 8, findings: 0}
  - {scan: [testdata/two-cpus-21.log], jvm_options: "-XX:ParallelGCThreads=1", findings: 1}
  - {jvm_options: "-XX:+UseG1GC -XX:ParallelGCThreads=1", findings: 0}
