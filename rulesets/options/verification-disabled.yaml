id: verification-disabled
title: Bytecode verification is off
on: option
tags: [options]
when: |
  option.name in ["-Xverify", "-noverify", "BytecodeVerificationRemote"] && option.in_force && option.value in ["", "none", "false"]
severity: note
message: "{{ option.text }} lets faulty bytecode crash the JVM"
evidence:
  - it is deprecated since JDK {{ option.since }}
fix: remove it; to start faster, use class data sharing
why: |
  The verifier is what turns a bad class, such as one that an agent rewrote wrongly, into a
  `VerifyError`. Classes from a CDS archive were verified when it was made.
ignore_when: The JVM is a development tool that loads only your own classes.
tests:
  - {jvm_options: "-Xverify:none", jdk: 17, findings: 1, says: [since JDK 13]}
  - {jvm_options: "-noverify", findings: 1}
  - {jvm_options: "-Xverify:all", findings: 0}
