id: degenerated-gc
title: Shenandoah finished cycles with the application stopped
on: run
tags: [gc, degenerated-gc]
let:
  failures: run.pauses.degenerated
  serious: failures.count > 1 || failures.max >= duration("100ms")
when: run.collector == "Shenandoah" && failures.count > 0
severity: '!serious ? "note" : failures.count >= 10 || failures.max >= duration("1s") ? "error" : "warning"'
confidence: measured
score: ratio(failures.total, run.pauses.total)
at: failures.longest
message: Shenandoah ran out of memory in {{ plural(failures.count, "cycle") }}, and stopped the application for up to {{ failures.max }}
evidence:
  - "a cycle takes {{ run.cycles.mean }}, and the application allocates {{ format_size(run.allocation_rate) }} a second"
  - "{{ format_size(run.live_set) }} of the {{ format_size(run.heap.size) }} heap is alive"
fix: give the heap room for all that is allocated during a cycle
caused_by: [memory-leak, heap-too-small, too-few-concurrent-threads]
changes:
  - {option: MaxHeapSize, at_least: "math.greatest(run.live_set * 7 / 2, run.heap.size * 2)", when: serious}
  - {option: ShenandoahGCHeuristics, remove: true, when: 'serious && "ShenandoahGCHeuristics" in run.options.given'}
  - {option: ShenandoahPacing, remove: true, when: 'serious && "ShenandoahPacing" in run.options.given'}
why: |
  When an allocation fails, Shenandoah stops the application and does the rest of the cycle in one
  pause. Before that it slows the allocating threads down, which no pause figure shows, so a few
  degenerated cycles can stand for much more delay.
ignore_when: It happened once, at start-up, before the collector had learnt the allocation rate.
tests:
  - {scan: [testdata/shenandoah-tight.log.gz], heap_limit: 128m, findings: 1, plan: [-Xmx128m]}
  - {scan: [testdata/shenandoah-healthy.log.gz], findings: 0}
