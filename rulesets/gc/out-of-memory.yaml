id: out-of-memory
title: The JVM threw OutOfMemoryError
on: run
tags: [gc, heap]
let:
  first: run.out_of_memory[0]
  heap: first.reason in ["Java heap space", "GC overhead limit exceeded"]
when: size(run.out_of_memory) > 0
severity: error
confidence: measured
score: "1.0"
at: first
message: "the JVM ran out of memory: {{ first.reason }}"
fix: >-
  {{ heap ? "take a heap dump with -XX:+HeapDumpOnOutOfMemoryError, and see whether what fills the heap belongs there"
  : "raise the limit that it names, or find what uses it up; a larger heap will not help" }}
caused_by: [memory-leak, heap-too-small, permgen-full]
changes:
  - {option: MaxHeapSize, at_least: run.heap.size * 2, when: heap && run.heap.fill < 0.55}
why: |
  The thread that gets the error dies or fails its task, and the process often runs on in a broken
  state. `-XX:+ExitOnOutOfMemoryError` ends it, so that it can be restarted.
ignore_when: The program asks for a huge array on purpose, and handles the error.
tests:
  - {scan: [testdata/serial-out-of-memory.log.gz], findings: 1, says: [Java heap space]}
  - {scan: [testdata/serial-leak.log.gz], findings: 0}
