id: option-malformed
title: The JVM cannot read an option's value
on: option
tags: [options]
let:
  # Falling back to the default is safe, but not for how much memory the JVM takes.
  droppable: '!has(option.meant) && option.fault.contains("limit") && (!option.name.matches("Size$|RAM") || option.name == "G1HeapRegionSize")'
when: option.fault != ""
severity: 'option.skipped ? "warning" : "error"'
confidence: measured
score: "0.9"
message: "{{ option.text }} {{ option.fault }}"
evidence:
  - '{{ option.skipped ? "-XX:+IgnoreUnrecognizedVMOptions makes JDK 8 drop it without a word" : "the JVM does not start with it" }}'
  - '{{ option.value.matches("^[0-9]+$") && option.text.matches("^-Xss|CacheSize|SpaceSize") ? "a size without k, m or g is in bytes" : "" }}'
fix: '{{ has(option.meant) ? "write " + option.meant.text : droppable ? "remove it, or keep within the limit" : "correct it" }}'
changes:
  - {option: "{{ option.name }}", set: option.meant.value, when: has(option.meant)}
  - {option: "{{ option.name }}", remove: true, when: droppable}
why: |
  HotSpot takes no fractions or `b` in a size, no `%` or `ms` after a number, and no
  `=true` on a switch. The limits are those of Linux x64.
ignore_when: A script rewrites the option before the JVM sees it.
tests:
  - {jvm_options: "-Xmx1.5GB", findings: 1, says: ["write -Xmx1536m"]}
  - {jvm_options: "-XX:MaxRAMPercentage=75", jdk: 8, findings: 1, says: ["-XX:MaxRAMPercentage=75.0"]}
  - {jvm_options: "-XX:UseG1GC=true –Xms1g", findings: 2, says: ["-XX:+UseG1GC", typographic dash]}
  - {jvm_options: "-XX:G1HeapRegionSize=64m", jdk: 17, findings: 1, says: [limit of 32m]}
  - {jvm_options: "-XX:G1HeapRegionSize=64m -XX:MaxRAMPercentage=75 -Xmx${HEAP} -Xss2m", jdk: 21, findings: 0}
  - {jvm_options: "-Xss512 -XX:ReservedCodeCacheSize=3g", findings: 2, says: [limit of 136k, in bytes, limit of 2g]}
  - {jvm_options: "-XX:SurvivorRatio=0 -XX:NativeMemoryTracking=on -XX:ObjectAlignmentInBytes=12", jdk: 17, findings: 3}
  - {jvm_options: "-XX:+IgnoreUnrecognizedVMOptions -XX:MaxRAMPercentage=75", jdk: 8, findings: 1, severity: warning}
  - {jvm_options: "-Xss160k -XX:ThreadStackSize=0 -XX:NativeMemoryTracking=summary", jdk: 11, findings: 0}
  - {jvm_options: "-Xss128k -Xss1m", findings: 0}
