id: collector-retired
title: CMS is deprecated or gone
on: option
tags: [options, upgrade]
let:
  ignored: option.status == "obsolete" || jvm.ignores_unknown
  tuning: jvm.options.filter(o, "CMS" in o.acts_on && o.status != "ok" && o.selects == "")
when: |
  option.name == "UseConcMarkSweepGC" && !option.misplaced && !has(option.overridden_by) && option.status in ["deprecated", "obsolete", "refused"]
severity: 'option.status == "deprecated" ? "note" : ignored ? "warning" : "error"'
confidence: measured
score: "1.0"
message: >-
  {{ option.status == "deprecated" ? "CMS is deprecated, and gone from JDK 14"
  : "JDK " + show(jvm.jdk) + " has no CMS, and " + (ignored ? "runs its default collector" : "does not start with " + option.text) }}
fix: >-
  {{ option.value == "true" ? "use -XX:+UseG1GC, and drop the CMS options and any size for the young generation" : "remove it" }}
changes:
  - {option: UseG1GC, set: "true", when: 'option.value == "true"'}
  - {option: "{{ [option.name] + tuning.map(o, o.name) }}", remove: true, when: 'option.status != "deprecated"'}
why: |
  JDK 9 deprecated CMS (JEP 291) and JDK 14 removed it (JEP 363). G1 takes its place. It
  sizes the young generation to meet a pause goal, which sizes tuned for CMS would prevent.
ignore_when: You will stay on JDK 11, and CMS serves you well.
tests:
  - {jvm_options: "-XX:+UseConcMarkSweepGC -XX:+CMSScavengeBeforeRemark", jdk: 17, findings: 1, severity: error, plan: ["-XX:+UseG1GC"]}
  - {jvm_options: "-XX:+UseConcMarkSweepGC -XX:+IgnoreUnrecognizedVMOptions", jdk: 21, findings: 1, severity: warning, says: [default collector]}
  - {jvm_options: "-XX:+UseConcMarkSweepGC", jdk: 11, findings: 1, severity: note}
  - {jvm_options: "-XX:+UseConcMarkSweepGC", jdk: 8, findings: 0}
