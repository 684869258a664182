id: gc-threads-exceed-cpus
title: There are far more GC threads than CPUs
on: option
tags: [options]
params: {most_per_cpu: 2.0}
when: |
  option.name in ["ParallelGCThreads", "ConcGCThreads"] && option.in_force && has(option.number) && has(jvm.cpus)
    && option.number > params.most_per_cpu * double(jvm.cpus) && (jvm.collector == "" || jvm.collector in option.acts_on)
severity: note
message: "{{ option.text }} is far over the JVM's {{ plural(jvm.cpus, 'CPU') }}"
fix: remove it, and let the JVM size its threads
why: |
  A GC phase ends when its last thread does. On 2 CPUs and JDK 21, pauses with 32 threads took
  1.9 times as long as with 2 under Parallel, and 1.4 times under G1. With 4 they took about the same.
ignore_when: The container may use more CPUs than the JVM counts.
tests:
  - {scan: [testdata/two-cpus-21.log], jvm_options: "-XX:ParallelGCThreads=8", findings: 1}
  - {scan: [testdata/two-cpus-21.log], jvm_options: "-XX:ParallelGCThreads=4", findings: 0}
