id: option-deprecated
title: An option is deprecated
on: option
tags: [options, upgrade]
when: |
  option.status == "deprecated" && option.in_force && !option.logging && option.selects != "CMS" && !has(option.successor)
    && !(option.name == "UseParNewGC" && jvm.collector == "CMS" && option.value == "true")
    && !(option.name in ["-Xverify", "-noverify"])
severity: note
confidence: measured
message: "{{ option.text }} is deprecated"
evidence:
  - it works, with a warning since JDK {{ option.since }}
  - '{{ 25 in option.works_on ? "" : "it no longer works on JDK " + show([11, 17, 21, 25].filter(n, n > math.greatest(option.works_on))[0]) }}'
fix: find a way to do without it before you upgrade
why: |
  A deprecated option still works, and the JVM warns of it at each start. A later
  JDK ignores it, and one after that does not start with it.
ignore_when: You will stay on this JDK.
tests:
  - {jvm_options: "-XX:+UseBiasedLocking", jdk: 15, findings: 1, says: [no longer works on JDK 21]}
  - {jvm_options: "-XX:+UseBiasedLocking", jdk: 14, findings: 0}
  - {jvm_options: "-XX:+UseConcMarkSweepGC -XX:+UseParNewGC", jdk: 8, findings: 0}
