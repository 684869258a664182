id: option-misplaced
title: A JVM option comes after the program
on: option
tags: [options]
when: option.misplaced
severity: warning
message: "{{ option.text }} comes after the main class or the jar, so the JVM never sees it"
fix: move it before -jar or the main class
why: The launcher hands everything after the main class, the jar or the module to the program as its arguments.
ignore_when: The program passes its arguments on to another JVM.
tests:
  - {jvm_options: "java -jar app.jar -Xmx4g --port 80", findings: 1}
  - {jvm_options: "java -Xmx4g -cp lib com.acme.Main -Xdump -v", findings: 0}
