id: evacuation-failure
title: G1 had no free regions to copy into
on: run
tags: [gc, evacuation-failure]
let:
  failures: run.pauses.evacuation_failures
  pins: '["NewSize", "NewRatio", "G1NewSizePercent"].filter(flag, flag in run.options.given)'
  # Marking that starts late is the whole story, and more heap is not needed.
  held_back: |
    run.heap.fill < 0.35 && "InitiatingHeapOccupancyPercent" in run.options.given && run.options.InitiatingHeapOccupancyPercent > 60
      || run.heap.fill < 0.2 && run.emergencies >= 2 && has(run.heap.at_mark_start) && ratio(run.heap.at_mark_start.mean, run.heap.size) > 0.75
  can_grow: has(run.heap.limit) && run.heap.limit * 10 >= run.heap.size * 12
  serious: failures.count > 1 || run.pauses.forced_full.count > 0 || failures.max >= duration("200ms")
when: run.collector == "G1" && failures.count > 0
severity: '!serious ? "note" : failures.max >= duration("1s") || failures.count > 1 && run.pauses.forced_full.count > 0 ? "error" : "warning"'
confidence: measured
score: ratio(failures.total, run.pauses.total)
at: failures.longest
message: G1 ran out of free regions in {{ plural(failures.count, "pause") }}; the worst took {{ failures.max }}
evidence:
  - "the heap held up to {{ format_size(run.heap.used.max) }} of {{ format_size(run.heap.size) }}, and {{ format_size(run.live_set) }} is alive"
  - '{{ size(pins) > 0 ? "an option keeps G1 from shrinking the young generation as the heap fills" : "" }}'
  - '{{ run.pauses.forced_full.count > 0 ? plural(run.pauses.forced_full.count, "full GC") + " followed" : "" }}'
fix: >-
  {{ size(pins) > 0 ? "let G1 size the young generation, and leave" : held_back ? "let marking start earlier, and so leave" : "leave" }}
  more of the heap free for what survives
caused_by: [memory-leak, heap-too-small, humongous-allocation, marking-too-late, too-few-concurrent-threads]
changes:
  - {option: NewSize, remove: true, when: serious}
  - {option: MaxNewSize, remove: true, when: serious && size(pins) > 0}
  - {option: NewRatio, remove: true, when: serious && size(pins) > 0}
  - {option: G1NewSizePercent, remove: true, when: serious && size(pins) > 0}
  - {option: MaxHeapSize, at_least: "math.greatest(run.heap.fill > 0.0 ? run.live_set * 3 : 0, run.heap.size * 3 / 2)", when: serious && !held_back}
  - {option: G1ReservePercent, at_least: "20", when: 'serious && !can_grow && !held_back && run.heap.fill < 0.5 && (size(pins) == 0 || "G1ReservePercent" in run.options.given)'}
  - {option: G1ReservePercent, at_least: "10", when: 'serious && "G1ReservePercent" in run.options.given'}
why: |
  G1 collects by copying what is alive into free regions. With none left it keeps the objects where
  they are and turns their regions old, garbage and all. The pause is longer, the heap is fuller
  afterwards, and a full GC is often next.

  With bursts of 28 MiB on JDK 17, dropping `-Xmn` and growing the heap from 96 to 144 MiB took
  failures from 8 to none.
ignore_when: It is rare, the pause is short, and no full GC follows. From JDK 22 a region pinned by JNI is logged this way too.
tests:
  - {scan: [testdata/g1-bursts.log.gz], jvm_options: "-Xms96m -Xmx96m -Xmn64m", heap_limit: 144m, findings: 1, plan: [-Xmx144m], says: [let G1 size]}
  - {scan: [testdata/g1-healthy.log.gz], findings: 0}
