id: option-without-effect
title: Another option leaves this one without effect
on: option
tags: [options]
let:
  fixed_young: 'has(jvm.fixed_young) ? ["NewSize"] : []'
  beaten_by: |
    {
      "MaxRAMPercentage": ["MaxHeapSize"], "MaxRAMFraction": ["MaxHeapSize", "MaxRAMPercentage"],
      "MinRAMPercentage": ["MaxHeapSize"], "InitialRAMPercentage": ["InitialHeapSize"],
      "NewRatio": fixed_young,
      "G1NewSizePercent": ["NewSize"], "G1MaxNewSizePercent": ["MaxNewSize"]
    }
  winners: 'option.name in beaten_by ? beaten_by[option.name].filter(n, n in jvm.given && jvm.given[n].value != "0") : []'
  needs: |
    {"NumberOfGCLogFiles": "UseGCLogFileRotation", "GCLogFileSize": "UseGCLogFileRotation",
     "StringDeduplicationAgeThreshold": "UseStringDeduplication"}
  lacks: option.name in needs && jvm.complete && !(needs[option.name] in jvm.enabled)
when: option.in_force && (size(winners) > 0 || lacks)
severity: note
confidence: measured
message: '{{ option.text }} does nothing {{ lacks ? "without -XX:+" + needs[option.name] : "beside " + jvm.given[winners[0]].text }}'
fix: '{{ lacks ? "add that, or remove this" : "keep only the one that you mean" }}'
why: |
  A size beats a percentage or a ratio wherever it stands on the command line, and some options
  only tune a feature that must be switched on. The JVM reports neither.
ignore_when: The option is a default for JVMs that lack the other.
tests:
  - {jvm_options: "-Xmx2g -XX:MaxRAMPercentage=75.0", findings: 1, says: ["beside -Xmx2g"]}
  - {jvm_options: "-Xmn1g -XX:NewRatio=2", findings: 1}
  - {jvm_options: "-Xloggc:gc.log -XX:NumberOfGCLogFiles=5", jdk: 8, findings: 1, says: [UseGCLogFileRotation]}
  - {jvm_options: "-Xms1g -XX:MaxRAMPercentage=75.0 -XX:NewSize=100m -XX:NewRatio=2 -XX:MaxNewSize=500m", findings: 0}
