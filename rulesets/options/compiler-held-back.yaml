id: compiler-held-back
title: An option turns the optimising compiler off
on: option
tags: [options, jit]
let:
  interprets: option.name == "-Xint" || option.name == "UseCompiler" && option.value == "false" || option.text == "-XX:TieredStopAtLevel=0"
  stops_early: option.name == "TieredStopAtLevel" && option.value in ["1", "2", "3"]
when: |
  option.name in ["-Xint", "-Xcomp", "UseCompiler", "TieredStopAtLevel"] && option.in_force
    && (interprets || stops_early || option.name == "-Xcomp")
severity: 'stops_early ? "note" : "warning"'
message: >-
  {{ option.text }} {{ interprets ? "keeps all code in the interpreter"
  : stops_early ? "keeps hot code from the optimising compiler" : "compiles every method before its first call, with no profile" }}
fix: remove it from JVMs that run for more than a few seconds
why: |
  On JDK 21 a loop of map and string work ran 24 times slower with `-Xint`, and 1.5 times slower
  with `-XX:TieredStopAtLevel=1`. With `-Xcomp` a run of 0.07 s took 2.7 s.
ignore_when: The JVM is short-lived, as a build tool or a function is, or you are working around a compiler bug.
tests:
  - {jvm_options: "-Xint", findings: 1, severity: warning}
  - {jvm_options: "-XX:TieredStopAtLevel=1", findings: 1, severity: note}
  - {jvm_options: "-XX:TieredStopAtLevel=4 -XX:+UseCompiler -Xmixed", findings: 0}
