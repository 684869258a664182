id: serial-by-accident
title: The JVM fell back to the Serial collector
on: run
tags: [gc, container]
params: {long_pause: 200ms}
let:
  one_cpu: has(run.cpus) && run.cpus < 2
  small: has(run.memory) && run.memory < 1792 * MiB
  hurts: run.pauses.max >= duration(params.long_pause)
  better: 'scan.goal == "throughput" ? "UseParallelGC" : "UseG1GC"'
  # On one CPU no collector has more throughput, or a smaller footprint.
  would_help: scan.goal == "latency" || scan.goal != "footprint" && !one_cpu
when: |
  run.collector == "Serial" && !("UseSerialGC" in run.options.given) && (one_cpu || small || run.options.known && run.unified_logging)
severity: 'hurts && would_help && run.options.known ? "warning" : "note"'
confidence: 'run.options.known ? "measured" : "likely"'
at: run.pauses.longest
message: 'the JVM chose Serial, since it saw {{ one_cpu ? "one CPU" : small ? "only " + format_size(run.memory) + " of memory" : "a small machine" }}'
evidence:
  - "the longest pause took {{ run.pauses.max }}"
fix: >-
  {{ hurts && would_help ? "name the collector, -XX:+" + better + (one_cpu ? ", and give the container a second CPU" : "")
  : "name the collector that you want, so that it does not change with the size of the container" }}
changes:
  - {option: "{{ better }}", set: "true", when: hurts && would_help}
why: |
  With fewer than 2 CPUs or less than 1,792 MiB of memory, the JVM picks Serial in place of G1. A
  container often has such limits where the developer's machine does not, so production runs a
  collector that was never tested. It collects on one thread, and frees old objects only in full GCs.
ignore_when: The heap is a few hundred MiB and the pauses are short. Serial is then a good choice.
tests:
  - {scan: [testdata/serial-one-cpu.log.gz], findings: 1, severity: note, says: [one CPU]}
  - {scan: [testdata/serial-one-cpu.log.gz], jvm_options: -Xmx64m, goal: latency, params: {long_pause: 1us}, findings: 1, plan: ["-XX:+UseG1GC"]}
  - {scan: [testdata/serial-one-cpu.log.gz], jvm_options: "-XX:+UseSerialGC -Xmx64m", findings: 0}
  - {scan: [testdata/serial-survivors.log.gz], findings: 0}
