id: heap-over-limit
title: The heap may grow past the limit
on: run
tags: [gc, heap, container, limit]
params:
  # Compiled code, thread stacks and the JVM's own data, at the least.
  least_overhead: 64m
let:
  beside: '(has(run.metaspace) ? run.metaspace.max : 0) + parse_size(params.least_overhead) + run.heap.size / 20'
  too_tight: has(scan.memory_limit) && run.heap.size + beside > scan.memory_limit
  # --heap-limit bounds the plan. A maximum that the run never came near has done no harm.
  went_over: has(scan.heap_limit) && has(run.heap.committed) && run.heap.committed.max > scan.heap_limit + 2 * MiB
when: |
  (has(scan.heap_limit) || has(scan.memory_limit)) && (too_tight || has(scan.heap_limit) && run.heap.size > scan.heap_limit + 2 * MiB)
severity: 'too_tight ? "error" : went_over ? "warning" : "note"'
confidence: measured
score: "1.0"
message: >-
  a heap of {{ format_size(run.heap.size) }} {{ too_tight ? "leaves too little of the " + format_size(scan.memory_limit) + " of memory for the rest of the JVM"
  : "is over the limit of " + format_size(scan.heap_limit) }}
evidence:
  - '{{ too_tight ? "classes, code, stacks and GC tables need at least " + format_size(beside) + " beside it" : "" }}'
fix: keep the heap to {{ format_size(run.heap.limit) }}, or raise the limit
changes:
  - {option: MaxHeapSize, at_most: run.heap.limit}
why: |
  The collector uses all the heap that it may, sooner or later. If the process then passes the
  container's limit, the kernel kills it, with no `OutOfMemoryError` and nothing in the GC log.
ignore_when: The limit that you gave is not the one that this run had.
tests:
  - {scan: [testdata/g1-roomy.log.gz], jvm_options: "-Xms512m -Xmx512m", memory_limit: 512m, findings: 1, severity: error, plan: [-Xmx256m, -Xms256m]}
  - {scan: [testdata/g1-roomy.log.gz], memory_limit: 1g, heap_limit: 512m, findings: 0}
  - {scan: [testdata/g1-roomy.log.gz], heap_limit: 256m, findings: 1, severity: warning}
  - {scan: [testdata/serial-growing.log.gz], heap_limit: 384m, findings: 1, severity: note, plan: [-Xmx384m]}
