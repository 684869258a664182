id: option-superseded
title: A newer option took over from this one
on: option
tags: [options, upgrade]
let:
  stops: option.status == "refused" && !jvm.ignores_unknown
  needed: '!(option.successor.name in jvm.given)'
when: |
  option.status in ["deprecated", "obsolete", "refused"] && !option.misplaced && has(option.successor)
severity: 'stops ? "error" : option.status == "deprecated" || !needed ? "note" : "warning"'
confidence: measured
score: "0.9"
message: 'JDK {{ jvm.jdk }} {{ stops ? "does not start with" : option.status == "deprecated" ? "warns of" : "ignores" }} {{ option.text }}'
fix: '{{ needed ? "replace it with " + option.successor.text : "remove it; " + jvm.given[option.successor.name].text + " does its job" }}'
changes:
  - {option: "{{ option.name }}", remove: true}
  - {option: "{{ option.successor.name }}", set: option.successor.value, when: needed}
why: |
  Some retired options live on under another name, as `MaxRAMFraction` does in `MaxRAMPercentage`.
  Removing one without its successor would change how the JVM runs.
ignore_when: The same options also start a JDK 8 from before update 191, which has no percentages.
tests:
  - {jvm_options: "-XX:MaxRAMFraction=2", jdk: 25, findings: 1, severity: error, plan: ["-XX:MaxRAMPercentage=50.0"]}
  - {jvm_options: "-XX:MaxRAMFraction=3", jdk: 17, findings: 1, severity: note, says: ["-XX:MaxRAMPercentage=33.33"]}
  - {jvm_options: "-XX:+UseParallelGC -XX:+UseParallelOldGC", jdk: 17, findings: 1, says: [does its job]}
  - {jvm_options: "-XX:MaxRAMFraction=2", jdk: 8, findings: 0}
