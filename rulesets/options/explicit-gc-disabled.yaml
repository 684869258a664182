id: explicit-gc-disabled
title: System.gc() is disabled where it could be concurrent
on: option
tags: [options]
when: |
  option.name == "DisableExplicitGC" && option.in_force && option.value == "true" && jvm.likely_collector in ["G1", "CMS"]
severity: note
confidence: possible
message: "{{ option.text }} can exhaust direct memory"
fix: use -XX:+ExplicitGCInvokesConcurrent in its place
why: |
  When direct memory is used up, the JDK calls `System.gc()` to free dead buffers. A loop that
  dropped 500 buffers of 1 MiB under a 64 MiB limit threw `OutOfMemoryError` with this option on
  JDK 8 and 21, and finished with `-XX:+ExplicitGCInvokesConcurrent`.
ignore_when: The program uses no direct buffers, or frees them itself.
tests:
  - {jvm_options: "-XX:+UseG1GC -XX:+DisableExplicitGC", findings: 1}
  - {jvm_options: "-XX:+UseParallelGC -XX:+DisableExplicitGC", findings: 0}
