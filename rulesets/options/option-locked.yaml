id: option-locked
title: An option lacks its unlock
on: option
tags: [options]
when: option.missing_unlock != ""
severity: 'option.skipped ? "warning" : "error"'
confidence: measured
score: "0.9"
message: "{{ option.text }} needs -XX:+{{ option.missing_unlock }} before it"
evidence:
  - '{{ option.skipped ? "-XX:+IgnoreUnrecognizedVMOptions makes JDK 8 drop it without a word" : "the JVM does not start without it" }}'
fix: put -XX:+{{ option.missing_unlock }} first among the options
changes:
  - {option: "{{ option.missing_unlock }}", set: "true"}
why: Experimental and diagnostic options are locked until the JVM has read their unlock, so the order matters.
ignore_when: The unlock comes from `JAVA_TOOL_OPTIONS`, or your vendor's build does not lock the option.
tests:
  - {jvm_options: "-XX:G1NewSizePercent=20", findings: 1, says: ["put -XX:+UnlockExperimentalVMOptions"]}
  - {jvm_options: "-XX:+UseZGC -XX:+UnlockExperimentalVMOptions", jdk: 11, findings: 1}
  - {jvm_options: "-XX:+UnlockExperimentalVMOptions -XX:G1NewSizePercent=20", jdk: 21, findings: 0}
  - {jvm_options: "-XX:+UseZGC", jdk: 15, findings: 0}
  - {jvm_options: "-XX:+IgnoreUnrecognizedVMOptions -XX:G1NewSizePercent=20", jdk: 8, findings: 1, severity: warning}
