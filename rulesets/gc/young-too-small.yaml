id: young-too-small
title: The young generation is far smaller than the heap has room for
on: run
tags: [gc, heap, young-too-small]
params:
  # By default it is a third of the heap, and under G1 up to 60%.
  least_share: 0.15
let:
  g1: run.collector == "G1"
  pins: '["MaxNewSize", "NewRatio", "G1MaxNewSizePercent"].filter(flag, flag in run.options.given)'
  heap: 'g1 ? run.heap.committed.max : run.heap.size'
  young: run.young.collected.mean
  # G1 resizes it all the time, unless an option forbids that.
  held: |
    size(pins) > 0 || (g1 ? !run.options.known && run.young.collected.max * 10 < young * 12 : !("MaxGCPauseMillis" in run.options.given && run.collector == "Parallel"))
  often: run.pauses.young.share >= 0.04 && run.pauses.young.interval < duration("5s") || run.pauses.young.share >= 0.01 && run.pauses.young.interval < duration("100ms")
  uncommitted: '!g1 && size(pins) == 0 && run.heap.committed.max * 2 < run.heap.size'
  # A larger one only copies more, unless objects get the time to die in it.
  pays: ratio(young, heap) < params.least_share / 2.0 || !has(run.young.survival) || run.young.survival < 0.35
when: |
  run.collector in ["Serial", "Parallel", "CMS", "G1"] && run.pauses.young.count >= 20 && often
    && ratio(young, heap) < params.least_share && held && pays && (size(pins) > 0 || run.heap.fill < 0.55 && run.young.collected.max * 4 < heap)
severity: warning
confidence: 'size(pins) > 0 || !g1 ? "measured" : "likely"'
score: 1.0 - ratio(young, heap)
message: the young generation is only {{ format_size(young) }} of a {{ format_size(heap) }} heap, and fills every {{ run.pauses.young.interval }}
evidence:
  - "{{ plural(run.pauses.young.count, 'young collection') }} took {{ format_percent(run.pauses.young.share) }} of the run"
  - "the application allocates {{ format_size(run.allocation_rate) }} a second"
  - '{{ uncommitted ? "the heap never grew past " + format_size(run.heap.committed.max) + ", and the young generation grows only with it" : "" }}'
fix: >-
  {{ uncommitted ? "start with a larger heap (-Xms)" : run.collector == "CMS" ? "give the young generation a third of the heap (-Xmn)"
  : "let the JVM size the young generation: drop -Xmn, MaxNewSize and NewRatio" }}
changes:
  - {option: NewSize, remove: true, when: '!uncommitted'}
  - {option: MaxNewSize, remove: true, when: '!uncommitted'}
  - {option: NewRatio, remove: true, when: '!uncommitted'}
  - {option: G1MaxNewSizePercent, remove: true, when: g1}
  # Left to itself, CMS caps the young generation at 64 MiB for each GC thread.
  - {option: "-Xmn", set: run.heap.size / 3 / MiB * MiB, when: run.collector == "CMS" && !uncommitted && run.heap.fill < 0.5}
  - {option: InitialHeapSize, at_least: run.heap.committed.max * 4, when: uncommitted}
why: |
  A young collection costs what survives it, whatever the size of eden. Four times the eden
  means a quarter of the collections, and gives objects four times as long to die.

  Under Parallel on JDK 17, dropping `-Xmn4m` from a 128 MiB heap took young collections from 150 to
  15.
ignore_when: You keep it small on purpose, because much survives and a larger one made pauses longer.
tests:
  - {scan: [testdata/parallel-small-young.log.gz], jvm_options: "-XX:+UseParallelGC -Xms128m -Xmx128m -Xmn4m", findings: 1}
  - {scan: [testdata/parallel-small-young.log.gz], findings: 1}
  - {scan: [testdata/g1-low-goal.log.gz], jvm_options: "-Xms192m -Xmx192m -XX:MaxGCPauseMillis=1", findings: 0}
  - {scan: [testdata/serial-survivors.log.gz], findings: 0}
