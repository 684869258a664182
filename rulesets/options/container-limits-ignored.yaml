id: container-limits-ignored
title: The JVM is told to ignore its container's limits
on: option
tags: [options, heap]
when: |
  option.text == "-XX:-UseContainerSupport" && option.in_force && !("MaxHeapSize" in jvm.given) && !("MaxRAM" in jvm.given)
severity: 'has(scan.memory_limit) ? "warning" : "note"'
confidence: possible
message: "{{ option.text }} sizes the heap by the host"
fix: remove it, or set -Xmx
why: |
  Without container support the JVM takes its share of the host's memory, and counts the host's CPUs.
  A heap that grows past the container's limit gets the process killed, with no `OutOfMemoryError`.
ignore_when: The JVM does not run in a container with a memory limit.
tests:
  - {jvm_options: "-XX:-UseContainerSupport -XX:MaxRAMPercentage=75.0", memory_limit: 2g, findings: 1, severity: warning}
  - {jvm_options: "-XX:-UseContainerSupport -Xmx1g", findings: 0}
