id: gc-threads-exceed-cpus
title: There are more GC threads than CPUs
on: option
tags: [options]
when: |
  option.name in ["ParallelGCThreads", "ConcGCThreads"] && option.in_force && has(option.number) && has(jvm.cpus)
    && option.number > double(jvm.cpus) && (jvm.collector == "" || jvm.collector in option.acts_on)
severity: note
message: "{{ option.text }} is over the JVM's {{ plural(jvm.cpus, 'CPU') }}"
fix: remove it, and let the JVM size its threads
why: |
  A GC phase ends when its last thread does. Threads that have to share a CPU do no more work
  than one would, and under a container's quota they use it up sooner.
ignore_when: The container may use more CPUs than the JVM counts.
tests:
  - {scan: [testdata/two-cpus-21.log], jvm_options: "-XX:ParallelGCThreads=8", findings: 1}
  - {scan: [testdata/two-cpus-21.log], jvm_options: "-XX:ParallelGCThreads=2", findings: 0}
