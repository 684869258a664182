id: option-unknown
title: No JDK has an option of this name
on: option
tags: [options]
when: |
  option.status == "unknown" && !option.known && !(option.name in ["Flags", "VMOptionsFile"])
    && (option.text.startsWith("-XX:") || has(option.meant))
severity: 'has(option.meant) ? (jvm.ignores_unknown ? "warning" : "error") : "note"'
confidence: 'has(option.meant) ? "likely" : "possible"'
message: '{{ option.text }} {{ has(option.meant) ? "is misspelt" : "is not an option of OpenJDK 8 to 25 on Linux x64" }}'
fix: '{{ has(option.meant) ? "write " + option.meant.text : "check that your JVM has it" }}'
changes:
  - {option: "{{ option.name }}", remove: true, when: has(option.meant)}
  - {option: "{{ option.meant.name }}", set: option.meant.value, when: has(option.meant) && !(option.meant.name in jvm.given)}
why: |
  HotSpot exits on a name that it does not know, and case matters. With
  `-XX:+IgnoreUnrecognizedVMOptions` it starts, and the setting is lost without a word.
ignore_when: The option belongs to another vendor, platform or release.
tests:
  - {jvm_options: "-XX:+UseG1Gc", findings: 1, severity: error, says: ["write -XX:+UseG1GC"]}
  - {jvm_options: "-XX:MaxGCPauseMilis=50 -xmx2G", jdk: 21, findings: 2, says: ["-XX:MaxGCPauseMillis=50", "-Xmx2g"]}
  - {jvm_options: "-XX:+UseLSE", findings: 1, severity: note}
  - {jvm_options: "-XX:+UseG1GC -ea --enable-preview -Dx=1 -javaagent:a.jar -XstartOnFirstThread", findings: 0}
