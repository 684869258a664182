id: old-logging-options
title: Logging options that -Xlog replaced
on: command_line
tags: [options, upgrade, logging]
let:
  old: jvm.options.filter(o, o.logging && !o.misplaced && o.status in ["deprecated", "obsolete", "refused"] && 8 in o.works_on)
  given: old.filter(o, !o.ergonomic)
  refused: given.filter(o, o.status == "refused").map(o, o.text)
  stops: size(refused) > 0 && !jvm.ignores_unknown
when: size(given) > 0
severity: 'stops ? "error" : given.all(o, o.status == "deprecated") ? "note" : "warning"'
confidence: measured
score: "0.8"
message: >-
  JDK {{ jvm.jdk }} {{ stops ? "does not start with" : given.all(o, o.status == "deprecated") ? "warns of" : "ignores" }}
  {{ (size(refused) > 0 ? refused : given.map(o, o.text))[0] }}{{ size(given) > 1 ? " and other old logging options" : "" }}
evidence:
  - '{{ jvm.from_log ? "also remove -Xloggc, which the log does not list, and put its path in place of gc.log" : "" }}'
fix: '{{ has(jvm.xlog) ? "log with " + jvm.xlog.text : "remove what is no longer there" }}'
changes:
  - {option: "{{ old.map(o, o.name) }}", remove: true}
  # Beside -Xloggc it wrote to the file; beside -Xlog it would write to standard output.
  - {option: "-verbose:gc", remove: true, when: 'has(jvm.xlog) && "-verbose:gc" in jvm.given'}
  - {option: "-Xlog", set: jvm.xlog.value, when: has(jvm.xlog)}
why: |
  JDK 9 moved GC logging to `-Xlog` (JEP 271). `-Xloggc`, `PrintGC` and `PrintGCDetails` still
  work, with a warning; the other GC logging options stop the JVM. The translation keeps the
  file, the dates and the rotation. In a shell, quote it: it may hold a `*`.
ignore_when: The same options also start JDK 8, and the JVM starts.
tests:
  - jvm_options: "-Xloggc:/logs/gc.log -XX:+PrintGCDetails -XX:+PrintGCDateStamps -XX:+UseGCLogFileRotation -XX:NumberOfGCLogFiles=5 -XX:GCLogFileSize=20M"
    jdk: 17
    findings: 1
    severity: error
    plan: ["-Xlog:gc*:file=/logs/gc.log:time,uptime,level,tags:filecount=5,filesize=20m"]
  - {scan: [testdata/default-8.log], jdk: 21, findings: 1, says: [also remove -Xloggc], plan: ["-Xlog:gc*:file=gc.log:time,uptime,level,tags:filecount=0"]}
  - {jvm_options: "-Xloggc:gc.log", jdk: 11, findings: 1, severity: note}
  - {jvm_options: "-Xloggc:gc.log -XX:+PrintGCDateStamps", jdk: 8, findings: 0}
  - {jvm_options: "-verbose:gc -Xlog:gc* -XX:+PrintCompilation", jdk: 21, findings: 0}
