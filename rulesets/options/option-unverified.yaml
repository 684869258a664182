id: option-unverified
title: An option changed around this JDK
on: option
tags: [options, upgrade]
when: |
  option.status == "unknown" && option.known && !option.misplaced && has(jvm.jdk) && jvm.jdk >= 8
    && (option.acts_on != ["Shenandoah"] || option.selects != "")
severity: note
confidence: possible
message: "{{ option.text }} may not work on JDK {{ jvm.jdk }}"
evidence:
  - 'of JDK 8, 11, 17, 21 and 25, it works on {{ size(option.works_on) > 0 ? show(option.works_on) : "none" }}'
fix: try it with java -version on that JDK
why: |
  What each JDK accepts was recorded from five releases. This one is not among them, and the
  option came or went between the nearest two, or is on its way out in the newest. Only some
  vendors' builds of JDK 8 and 11 have Shenandoah.
ignore_when: The JVM starts with it, without a warning.
tests:
  - {jvm_options: "-XX:MaxRAMFraction=2", jdk: 23, findings: 1}
  - {jvm_options: "-XX:+ZGenerational", jdk: 27, findings: 1}
  - {jvm_options: "-Xmx1g -XX:+UseZGC", jdk: 23, findings: 0}
  - {jvm_options: "-XX:+UseShenandoahGC -XX:ShenandoahGCHeuristics=compact", jdk: 11, findings: 1}
