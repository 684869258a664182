id: option-refused
title: The JDK does not have an option
on: command_line
tags: [options, upgrade]
let:
  lost_cms: jvm.options.exists(o, o.selects == "CMS" && o.value == "true" && o.status == "refused")
  # old-logging-options, option-superseded, mechanism-removed and collector-retired speak for the others.
  refused: |
    jvm.options.filter(o, o.status == "refused" && !o.ergonomic && !o.misplaced && o.selects != "CMS" && !has(o.successor)
      && !o.name.matches("^-D|^-Xbootclasspath") && !(o.logging && 8 in o.works_on) && !(lost_cms && "CMS" in o.acts_on))
  depends_on_jdk: jvm.options.exists(o, o.known && o.status == "unknown" && !o.ergonomic)
when: |
  (has(jvm.jdk) ? size(refused) > 0 : depends_on_jdk) && jvm.jdk > 0
severity: 'jvm.ignores_unknown ? "warning" : "error"'
confidence: measured
score: "0.9"
message: >-
  JDK {{ jvm.jdk }} {{ jvm.ignores_unknown ? "silently ignores" : "does not start with" }}
  {{ refused[0].text }}{{ size(refused) > 1 ? " and " + plural(size(refused) - 1, "other option") : "" }}
evidence:
  - >-
    {{ refused.map(o, o.text + (size(o.works_on) == 0 ? " is retired"
    : o.works_on[0] > jvm.jdk ? " works on JDK " + show(o.works_on[0]) : " worked on JDK " + show(math.greatest(o.works_on)))).join("; ") }}
  - '{{ jvm.ignores_unknown ? "-XX:+IgnoreUnrecognizedVMOptions hides the error" : "" }}'
fix: 'remove {{ size(refused) > 1 ? "them" : "it" }}{{ refused.all(o, o.works_on.exists(n, n > jvm.jdk)) ? ", or run a newer JDK" : "" }}'
changes:
  - {option: "{{ refused.map(o, o.name) }}", remove: true}
why: |
  HotSpot exits at once on an option that it does not have. What each JDK has was
  recorded from OpenJDK 8, 11, 17, 21 and 25 on Linux x64, and the evidence names only those.
ignore_when: Your vendor's build keeps or backports the option, and the JVM starts.
tests:
  - {jvm_options: "-XX:MaxPermSize=256m", jdk: 17, findings: 1, severity: error, says: [remove it]}
  - {jvm_options: "-XX:+UseZGC -Xlog:gc", jdk: 8, findings: 1, says: ["and 1 other option", "-Xlog:gc works on JDK 11"]}
  - {jvm_options: "-XX:+AggressiveOpts -XX:+IgnoreUnrecognizedVMOptions", jdk: 13, findings: 1, severity: warning, says: [worked on JDK 11]}
  - {jvm_options: "-XX:+AggressiveOpts", jdk: 12, findings: 0}
  - {jvm_options: "-XX:+UseShenandoahGC", jdk: 11, findings: 0}
  - {jvm_options: "-Xmx1g -XX:+UseG1GC", findings: 0}
  - {jvm_options: "-XX:+UseConcMarkSweepGC -XX:+UseParNewGC -XX:+PrintGCDateStamps -XX:MaxRAMFraction=2", jdk: 25, findings: 0}
  - {jvm_options: "--add-opens java.base/java.io=ALL-UNNAMED --enable-preview", jdk: 8, findings: 1, says: [1 other option, newer JDK]}
