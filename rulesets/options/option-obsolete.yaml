id: option-obsolete
title: The JDK ignores an option
on: option
tags: [options, upgrade]
when: |
  option.status == "obsolete" && !option.misplaced && !has(option.overridden_by) && !option.logging && option.selects != "CMS" && !has(option.successor)
severity: note
confidence: measured
message: "{{ option.text }} is ignored"
evidence:
  - support ended in JDK {{ option.since }}, and a later JDK will not start with it
  - '{{ option.name.endsWith("PermSize") ? "class metadata now lives in metaspace, which grows as needed" : "" }}'
  - '{{ option.name == "--illegal-access" ? "open each package that the program needs with --add-opens" : "" }}'
fix: remove it
changes:
  - {option: "{{ option.name }}", remove: true}
why: |
  HotSpot retires an option in steps. An obsolete one draws a warning and has no
  effect; at the next step, usually one release later, it stops the JVM.
ignore_when: The same options also start an older JDK that heeds it.
tests:
  - {jvm_options: "-XX:MaxPermSize=256m", jdk: 8, findings: 1, says: [metaspace]}
  - {jvm_options: "-XX:+UseZGC -XX:+ZGenerational", jdk: 24, findings: 1, says: [ended in JDK 24]}
  - {jvm_options: "-XX:+UseZGC -XX:+ZGenerational", jdk: 21, findings: 0}
  - {jvm_options: "--illegal-access=permit", jdk: 17, findings: 1, says: [--add-opens]}
