id: option-in-wrong-unit
title: A value looks meant for another unit
on: option
tags: [options]
let:
  stack: option.name == "ThreadStackSize"
  percent: option.name.endsWith("Percentage")
  # No heap or generation is sized under 64 KiB, and no stack at 64 MiB in KiB by intent.
  tiny: '!percent && option.number < 64.0 * double(KiB)'
  huge: stack && option.text.startsWith("-XX:") && option.number >= 64.0 * double(MiB)
when: |
  option.name in ["MaxHeapSize", "InitialHeapSize", "NewSize", "MaxNewSize", "MetaspaceSize", "MaxMetaspaceSize",
      "MaxDirectMemorySize", "ThreadStackSize", "MaxRAMPercentage"]
    && option.in_force && has(option.number) && option.number > 0.0 && (tiny || huge || percent && option.number <= 1.0)
severity: 'tiny && option.name in ["MaxHeapSize", "InitialHeapSize", "MaxMetaspaceSize"] ? "error" : "warning"'
message: '{{ option.text }} means {{ percent ? show(option.number) + "% of the memory" : format_size(option.number) }}{{ stack ? " for each thread" : "" }}'
fix: >-
  {{ percent ? "write " + show(option.number * 100.0) + ".0 if you mean " + format_percent(option.number)
  : huge ? "write -Xss" + option.value + "; ThreadStackSize counts in KiB" : "end the size in k, m or g" }}
why: |
  A bare size is in bytes, `ThreadStackSize` is in KiB whatever follows the number, and
  `MaxRAMPercentage` runs to 100. With `-XX:MaxRAMPercentage=0.75`, 4 GiB of memory gives a heap of 126 MiB.
ignore_when: You mean the value, as in a test that must run out of direct memory.
tests:
  - {jvm_options: "-Xmx512", findings: 1, severity: error, says: [512 B]}
  - {jvm_options: "-XX:ThreadStackSize=256k", findings: 1, says: [256 MiB, "-Xss256k"]}
  - {jvm_options: "-XX:MaxRAMPercentage=0.75", findings: 1, says: ["75.0"]}
  - {jvm_options: "-Xms0 -Xmx512m -XX:ThreadStackSize=256 -XX:MaxDirectMemorySize=0 -XX:MaxRAMPercentage=75", findings: 0}
  - {jvm_options: "-Xss512m", findings: 0}
