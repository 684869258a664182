id: heap-takes-all-memory
title: The heap may take nearly all the memory
on: command_line
tags: [options, heap]
params: {most: 0.95}
let:
  memory: 'has(scan.memory_limit) ? scan.memory_limit : 0'
  sizing: '["MaxHeapSize", "MaxRAMPercentage", "MaxRAMFraction"].filter(n, n in jvm.given && has(jvm.given[n].number)).map(n, jvm.given[n])'
  share: |
    sizing[0].name == "MaxHeapSize" ? ratio(sizing[0].number, double(memory))
      : sizing[0].name == "MaxRAMPercentage" ? sizing[0].number / 100.0 : ratio(1.0, sizing[0].number)
# With a log and a limit, the rules on runs weigh the heap against what else the JVM needs.
when: |
  size(sizing) > 0 && !(jvm.has_log && memory > 0) && !("MaxRAM" in jvm.given) && share > params.most
severity: warning
message: "{{ sizing[0].text }} lets the heap take {{ format_percent(share) }} of the memory"
fix: leave a quarter of the memory free of the heap, as -XX:MaxRAMPercentage=75.0 does
why: |
  Class metadata, compiled code, thread stacks, direct buffers and the collector's own tables are
  outside the heap. When the heap fills, the kernel kills the process, with no `OutOfMemoryError`.
ignore_when: The memory is tens of GiB, so that a few percent of it is room enough.
tests:
  - {jvm_options: "-XX:MaxRAMFraction=1", jdk: 8, findings: 1}
  - {jvm_options: "-Xmx2g", memory_limit: 2g, findings: 1}
  - {jvm_options: "-Xmx1500m", memory_limit: 2g, findings: 0}
  - {jvm_options: "-Xmx2g -XX:MaxRAMPercentage=100", findings: 0}
