id: option-needs-another
title: An option stops the JVM unless another goes with it
on: option
tags: [options]
let:
  g1: jvm.likely_collector == "G1"
  n: 'has(option.number) ? option.number : -1.0'
  # From JDK 11 on, Parallel moves the other ratio out of the way.
  free_ratios: 'jvm.likely_collector != "Parallel" || has(jvm.jdk) && jvm.jdk == 8'
  pause_goal: jvm.given["MaxGCPauseMillis"]
  needs: |
    option.name == "MaxHeapFreeRatio" && n >= 0.0 && n < 40.0 && free_ratios && !("MinHeapFreeRatio" in jvm.given)
      ? "a MinHeapFreeRatio that is no higher; the default is 40"
    : option.name == "MinHeapFreeRatio" && n > 70.0 && free_ratios && !("MaxHeapFreeRatio" in jvm.given)
      ? "a MaxHeapFreeRatio that is no lower; the default is 70"
    : option.name == "G1MaxNewSizePercent" && n >= 0.0 && n < 5.0 && g1 && !("G1NewSizePercent" in jvm.given)
      ? "a G1NewSizePercent that is no higher; the default is 5"
    : option.name == "G1NewSizePercent" && n > 60.0 && g1 && !("G1MaxNewSizePercent" in jvm.given)
      ? "a G1MaxNewSizePercent that is no lower; the default is 60"
    : option.name == "GCPauseIntervalMillis" && n > 0.0 && g1
        && (!("MaxGCPauseMillis" in jvm.given) || has(pause_goal.number) && pause_goal.number >= n)
      ? "a MaxGCPauseMillis that is lower"
    : option.name == "InitialCodeCacheSize" && n > double(48 * MiB) && !("ReservedCodeCacheSize" in jvm.given)
      ? "a ReservedCodeCacheSize that is no lower"
    : option.text == "-XX:CICompilerCount=1" && !("TieredStopAtLevel" in jvm.given) && !("-Xint" in jvm.given)
        && (!("TieredCompilation" in jvm.given) || "TieredCompilation" in jvm.enabled)
      ? "-XX:-TieredCompilation or -XX:TieredStopAtLevel=1"
    : option.text == "-XX:ParallelGCThreads=0" && (g1 || jvm.likely_collector == "Parallel") ? "-XX:+UseSerialGC"
    : option.text == "-XX:+CMSIncrementalMode" && jvm.collector != "CMS" && !("-Xincgc" in jvm.given) && option.status == "deprecated"
      ? "-XX:+UseConcMarkSweepGC"
    : option.text == "-XX:-UseG1GC" && g1 && jvm.collector == "" ? "an option that chooses another collector"
    : ""
when: option.in_force && jvm.complete && !jvm.from_log && needs != ""
severity: error
confidence: 'jvm.collector == "" ? "likely" : "measured"'
message: "{{ option.text }} needs {{ needs }}"
evidence:
  - 'the JVM does not start{{ g1 && jvm.collector == "" ? " where it chooses G1, as it does with two CPUs and 2 GiB" : "" }}'
fix: add that, or remove {{ option.text }}
why: |
  The JVM checks these options against others, and takes the default for one that is not given.
ignore_when: The other option comes from `JAVA_TOOL_OPTIONS` or a start script.
tests:
  - {jvm_options: "-XX:MaxHeapFreeRatio=20 -XX:CICompilerCount=1", findings: 2, says: [default is 40]}
  - {jvm_options: "-XX:-UseG1GC -XX:GCPauseIntervalMillis=100 -XX:ParallelGCThreads=0", jdk: 17, findings: 3}
  - {jvm_options: "-XX:+CMSIncrementalMode", jdk: 8, findings: 1}
  - {jvm_options: "-XX:-UseG1GC -XX:+UseParallelGC -XX:MaxHeapFreeRatio=20 -XX:GCPauseIntervalMillis=100", jdk: 17, findings: 0}
  - {jvm_options: "-XX:MaxHeapFreeRatio=20 -XX:MinHeapFreeRatio=10 -XX:CICompilerCount=1 -XX:-TieredCompilation", findings: 0}
  - {jvm_options: "-XX:MaxHeapFreeRatio=20 $MORE", findings: 0}
  - {jvm_options: "-XX:InitialCodeCacheSize=64m", findings: 1}
