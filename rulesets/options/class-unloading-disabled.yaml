id: class-unloading-disabled
title: Classes are never unloaded
on: option
tags: [options]
when: |
  option.name in ["-Xnoclassgc", "ClassUnloading"] && option.in_force && option.value != "true"
severity: note
message: "{{ option.text }} keeps every class that was ever loaded"
fix: remove it
why: |
  Reflection, proxies, scripts and redeployment define classes that are soon garbage. A program
  that defined 20,000 of them ran in 32 MiB of metaspace on JDK 8 and 21, and ran out of it with this option.
ignore_when: The program loads no classes after start-up.
tests:
  - {jvm_options: "-Xnoclassgc", findings: 1}
  - {jvm_options: "-XX:+ClassUnloading", findings: 0}
