id: options-differ-from-log
title: The options are not those of the log
on: command_line
tags: [options]
when: |
  jvm.collector != "" && jvm.logged_collector != "" && jvm.collector != jvm.logged_collector && !jvm.from_log
severity: warning
confidence: measured
message: the options choose {{ jvm.collector }}, but the log is of {{ jvm.logged_collector }}
fix: check what the JVM got with jcmd PID VM.command_line, and give that as --jvm-options
why: |
  The JVM that wrote the log did not run with these options. Either they never reach it,
  or they are another JVM's. A plan that starts from them may be wrong.
ignore_when: You are checking options that you mean to use next.
tests:
  - {scan: [testdata/default-8.log], jvm_options: "-XX:+UseG1GC", findings: 1}
  - {scan: [testdata/default-8.log], jvm_options: "-XX:+UseParallelGC", findings: 0}
