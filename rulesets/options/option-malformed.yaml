id: option-malformed
title: The JVM cannot read an option's value
on: option
tags: [options]
when: option.fault != ""
severity: error
confidence: measured
score: "0.9"
message: "{{ option.text }} {{ option.fault }}"
evidence:
  - the JVM does not start with it
fix: '{{ has(option.meant) ? "write " + option.meant.text : "correct it or remove it" }}'
changes:
  - {option: "{{ option.name }}", set: option.meant.value, when: has(option.meant)}
why: |
  HotSpot takes no fractions or `b` in a size, no `%` or `ms` after a number, and no
  `=true` on a switch. The limits are those that JDK 11 and later report.
ignore_when: A script rewrites the option before the JVM sees it.
tests:
  - {jvm_options: "-Xmx1.5GB", findings: 1, says: ["write -Xmx1536m"]}
  - {jvm_options: "-XX:MaxRAMPercentage=75", jdk: 8, findings: 1, says: ["-XX:MaxRAMPercentage=75.0"]}
  - {jvm_options: "-XX:UseG1GC=true –Xms1g", findings: 2, says: ["-XX:+UseG1GC", typographic dash]}
  - {jvm_options: "-XX:G1HeapRegionSize=64m", jdk: 17, findings: 1, says: [limit of 32m]}
  - {jvm_options: "-XX:G1HeapRegionSize=64m -XX:MaxRAMPercentage=75 -Xmx${HEAP} -Xss2m", jdk: 21, findings: 0}
