# Rules that give the demo a known set of findings, whatever the built-in ones say.
id: test-longest
title: The longest pause
on: run
severity: error
when: |
  run.pauses.max > duration("0s")
at: run.pauses.longest
message: the longest pause took {{ run.pauses.max }}
fix: give the JVM a larger heap (-Xmx<size>), or try --goal.
changes:
  - {option: MaxHeapSize, at_least: "512 * MiB"}
why: Pauses stop **every** thread, and a List<String> waits too.
---
id: test-split
title: A string is split
on: call
severity: note
when: |
  call.owner == "java.lang.String" && call.name == "split"
message: String.split runs in {{ method.name }}
