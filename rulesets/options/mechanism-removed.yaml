id: mechanism-removed
title: An option asks for a mechanism that the JDK has lost
on: option
tags: [options, upgrade]
let:
  instead: |
    {
      "-Djava.ext.dirs": "put the jars of those folders on the class path",
      "-Djava.endorsed.dirs": "put the jars of those folders on the class path, or on --upgrade-module-path",
      "-Xbootclasspath/p": "use --patch-module, or -Xbootclasspath/a for classes that the JDK lacks",
      "-Djava.security.manager": "confine the process with the operating system or a container"
    }
when: option.name in instead && option.status == "refused" && !option.misplaced
severity: error
confidence: measured
score: "0.9"
message: JDK {{ jvm.jdk }} does not start with {{ option.text }}
fix: remove it, and {{ instead[option.name] }}
why: |
  JDK 9 removed the extension and endorsed folders (JEP 220) and the boot class path's prefix (JEP 261).
  JDK 24 removed the Security Manager (JEP 486). `-XX:+IgnoreUnrecognizedVMOptions` does not help. The plan
  leaves these options alone, since the program would lose classes or protection without them.
ignore_when: Never.
tests:
  - {jvm_options: "-Djava.ext.dirs=lib -Xbootclasspath/p:alpn.jar", jdk: 11, findings: 2, says: [class path, --patch-module]}
  - {jvm_options: "-Djava.security.manager=allow", jdk: 24, findings: 1}
  - {jvm_options: "-Djava.security.manager", jdk: 21, findings: 0}
  - {jvm_options: "-Djava.endorsed.dirs= -Djava.security.manager=disallow", jdk: 25, findings: 0}
