id: option-exceeds-another
title: A size or count is over the option that bounds it
on: option
tags: [options]
let:
  bounds: |
    {
      "InitialHeapSize": "MaxHeapSize", "MinHeapSize": "MaxHeapSize", "SoftMaxHeapSize": "MaxHeapSize",
      "NewSize": "MaxHeapSize", "MaxNewSize": "MaxHeapSize", "MetaspaceSize": "MaxMetaspaceSize",
      "InitialRAMPercentage": "MaxRAMPercentage", "MinHeapFreeRatio": "MaxHeapFreeRatio",
      "G1NewSizePercent": "G1MaxNewSizePercent", "ConcGCThreads": "ParallelGCThreads",
      "InitialTenuringThreshold": "MaxTenuringThreshold", "InitialCodeCacheSize": "ReservedCodeCacheSize"
    }
  only_under: '{"G1NewSizePercent": "G1", "ConcGCThreads": "G1", "InitialTenuringThreshold": "Parallel"}'
  bound: jvm.given[bounds[option.name]]
  young: option.name.endsWith("NewSize")
  stops: '!young && !(option.name in ["MetaspaceSize", "InitialRAMPercentage"])'
when: |
  option.name in bounds && option.in_force && bounds[option.name] in jvm.given && has(option.number) && has(bound.number)
    && (option.number > bound.number || young && option.number == bound.number)
    && (!(option.name in only_under) || only_under[option.name] == jvm.likely_collector)
    && (option.name != "ConcGCThreads" || has(jvm.jdk) && jvm.jdk <= 17)
severity: 'stops ? "error" : young ? "warning" : "note"'
confidence: measured
message: '{{ option.text }} {{ young ? "leaves no old generation in" : "is over" }} {{ bound.text }}'
evidence:
  - '{{ stops ? "the JVM does not start" : young ? "what survives has next to no room to be promoted to" : "the JVM takes the smaller of the two" }}'
fix: lower the first or raise the second
why: |
  The JVM does not start with an initial heap, a free ratio or, under G1 up to JDK 17, a count
  of concurrent threads over its bound. It cuts the other sizes down to fit.
ignore_when: Never.
tests:
  - {jvm_options: "-Xms4g -Xmx2g", findings: 1, severity: error}
  - {jvm_options: "-Xmn2g -Xmx2g", findings: 1, severity: warning}
  - {jvm_options: "-XX:+UseG1GC -XX:ConcGCThreads=4 -XX:ParallelGCThreads=2", jdk: 17, findings: 1}
  - {jvm_options: "-XX:+UseG1GC -XX:ConcGCThreads=4 -XX:ParallelGCThreads=2", jdk: 21, findings: 0}
  - {jvm_options: "-Xms2g -Xmx1g -Xmx2048m -Xmn1g", findings: 0}
  - {jvm_options: "-XX:+UseSerialGC -XX:+UnlockExperimentalVMOptions -XX:G1NewSizePercent=50 -XX:G1MaxNewSizePercent=40", findings: 0}
