id: collectors-conflict
title: The options choose two collectors
on: command_line
tags: [options]
let:
  choices: jvm.options.filter(o, o.value == "true" && (o.selects != "" || o.name == "UseParNewGC") && o.in_force && !o.ergonomic)
  # ParNew is the young half of CMS.
  collectors: 'choices.map(o, o.selects == "" ? "CMS" : o.selects)'
when: collectors.exists(c, c != collectors[0])
severity: error
confidence: measured
score: "1.0"
message: "the JVM does not start with two collectors: {{ choices.map(o, o.text).join(' ') }}"
fix: keep one of them
why: A later collector does not override an earlier one, even with `-XX:+IgnoreUnrecognizedVMOptions`.
ignore_when: Never. If a script adds the first, turn it off, as in `-XX:-UseG1GC`.
tests:
  - {jvm_options: "-XX:+UseG1GC -XX:+UseZGC", jdk: 21, findings: 1}
  - {jvm_options: "-XX:+UseG1GC -XX:-UseG1GC -XX:+UseZGC", jdk: 21, findings: 0}
  - {jvm_options: "-XX:+UseParallelGC -XX:+UseParallelOldGC", jdk: 8, findings: 0}
  - {jvm_options: "-XX:+UseParallelGC -XX:+UseParNewGC", jdk: 8, findings: 1}
  - {jvm_options: "-XX:+UseConcMarkSweepGC -XX:+UseParNewGC", jdk: 8, findings: 0}
