id: min-ram-percentage-misread
title: MinRAMPercentage does not set the least heap
on: option
tags: [options, heap]
when: |
  option.name == "MinRAMPercentage" && option.in_force && !("MaxHeapSize" in jvm.given)
    && !("InitialRAMPercentage" in jvm.given) && !("InitialHeapSize" in jvm.given)
    && !("MaxRAMPercentage" in jvm.given && jvm.given["MaxRAMPercentage"].value == option.value)
    && !(has(jvm.max_heap) && jvm.max_heap < 126 * MiB)
severity: note
message: no least heap is set by {{ option.text }}
fix: use -XX:InitialRAMPercentage for the size that the heap starts at
why: |
  `MinRAMPercentage` sets the largest heap, and only where that comes out under 125 MiB. With
  8 GiB of memory, `-XX:MinRAMPercentage=60.0` leaves the heap at its default of 2 GiB.
ignore_when: The same options also serve containers of about 200 MiB or less.
tests:
  - {jvm_options: "-XX:MinRAMPercentage=50.0 -XX:MaxRAMPercentage=80.0", findings: 1}
  - {jvm_options: "-XX:MinRAMPercentage=70.0", memory_limit: 128m, findings: 0}
  - {jvm_options: "-XX:MinRAMPercentage=75.0 -XX:MaxRAMPercentage=75.0", findings: 0}
