id: compressed-oops-lost
title: The heap is just too large for compressed references
on: command_line
tags: [options, heap]
params: {growth: 1.2}
let:
  limit: jvm.compressed_oops_limit
  switched_off: '"UseCompressedOops" in jvm.given && jvm.given["UseCompressedOops"].value == "false"'
when: |
  jvm.collector != "ZGC" && has(jvm.max_heap) && ("MaxHeapSize" in jvm.given || jvm.from_log || switched_off)
    && (jvm.max_heap < limit ? switched_off : ratio(jvm.max_heap, limit) < params.growth)
severity: 'jvm.max_heap < limit ? "note" : "warning"'
message: >-
  {{ jvm.max_heap < limit ? "-XX:-UseCompressedOops doubles the size of references for no need"
  : "a heap of " + format_size(jvm.max_heap) + " may hold less than one of " + format_size(limit - GiB) }}
evidence:
  - '{{ jvm.max_heap < limit ? "" : "from " + format_size(limit) + " up, references take 8 bytes in place of 4" }}'
fix: '{{ jvm.max_heap < limit ? "remove it" : "use -Xmx" + string(limit / GiB - 1) + "g" }}'
why: |
  Under 32 GiB the JVM stores a reference in 4 bytes. A map of a million strings took 102 MiB
  with `-Xmx31g` and 125 MiB with `-Xmx32g` on JDK 21, and 109 and 155 MiB on JDK 8. A heap
  must grow by that much before it holds as many objects again.
ignore_when: The heap holds mostly primitive arrays.
tests:
  - {jvm_options: "-Xmx32g", findings: 1, says: ["-Xmx31g"]}
  - {jvm_options: "-Xmx4g -XX:-UseCompressedOops", findings: 1, severity: note}
  - {jvm_options: "-Xmx31g", findings: 0}
  - {jvm_options: "-Xmx64g", findings: 0}
  - {jvm_options: "-Xmx32g -XX:+UseZGC", jdk: 21, findings: 0}
  - {jvm_options: "-Xmx36g -XX:ObjectAlignmentInBytes=16", findings: 0}
