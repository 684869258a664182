id: promotion-failure
title: The old generation could not take what a young collection promoted
on: run
tags: [gc, promotion-failure]
let:
  cms: run.collector == "CMS"
  failures: run.pauses.promotion_failures
  shared: run.pauses.double_failures.count
  # After one failure, CMS foresees the next and goes straight to a full GC.
  foreseen: 'cms ? math.greatest(run.pauses.forced_full.count - run.heap.growing_full_gcs.count - failures.count - run.pauses.concurrent_mode_failures.count + shared, 0) : 0'
  count: failures.count + foreseen
  worst: 'failures.count > 0 ? failures : run.pauses.forced_full'
  serious: cms || failures.count >= 3
  free: run.heap.old_capacity.max - run.live_set
  fragmented: cms && has(run.heap.old_capacity) && has(run.young.promoted) && free > 4 * run.young.collected.max && foreseen == 0
  # A threshold near the live data would have CMS collect without a break.
  earlier: cms && run.heap.fill < 0.45
  # Without a goal, the plan keeps CMS wherever the JDK still has it.
  leaves_cms: |
    has(scan.jdk) && scan.jdk >= 14 || scan.goal != "" && (has(scan.jdk) ? scan.jdk > 8 : run.unified_logging)
when: |
  run.collector in ["Serial", "Parallel", "CMS"] && (failures.count > 0 || foreseen >= 2 && has(run.young.survived))
severity: '!serious ? "note" : cms && (count > 1 || worst.max >= duration("1s")) ? "error" : "warning"'
confidence: 'failures.count > 0 ? "measured" : "likely"'
score: ratio(count, run.pauses.forced_full.count + 1)
at: worst.longest
message: >-
  the old generation had no room for a young collection's survivors {{ count == 1 ? "once" : plural(count, "time") }};
  the worst pause took {{ worst.max }}
evidence:
  - '{{ shared == 0 ? "" : (count == 1 ? "it" : shared == count ? "all of these" : show(shared) + " of these") + " came during a cycle, so concurrent-mode-failure counts the same full GCs" }}'
  - '{{ foreseen > 0 ? "in " + show(foreseen) + " of these, the JVM foresaw that and went straight to a full GC" : "" }}'
  - '{{ free > 0 ? "a young collection promoted up to " + format_size(run.young.promoted.max) + ", and the old generation has " + format_size(free) + " beside the live data" : "" }}'
  - '{{ fragmented ? "the free space may be in pieces too small, since CMS does not compact" : "" }}'
fix: >-
  {{ cms && leaves_cms ? "move to G1, which replaces CMS and compacts, with room in the heap for bursts"
  : fragmented && earlier ? "start cycles earlier, so that free space can merge; if it goes on, move to G1, which compacts"
  : "leave the old generation room for all that one young collection can promote" + (earlier ? ": a larger heap, and cycles that start earlier" : ", with a larger heap") }}
caused_by: [concurrent-mode-failure, memory-leak, heap-too-small, young-too-large, heap-resizing]
changes:
  - {option: MaxHeapSize, at_least: "math.greatest(run.live.peak * 3, run.live_set * 2 + run.young.collected.max * 3)", when: serious}
  - {option: CMSInitiatingOccupancyFraction, at_most: "60", when: 'earlier && !(has(run.options.CMSInitiatingOccupancyFraction) && run.options.CMSInitiatingOccupancyFraction < 0)'}
  - {option: CMSInitiatingOccupancyFraction, set: "60", when: 'earlier && run.options.CMSInitiatingOccupancyFraction < 0'}
  - {option: UseCMSInitiatingOccupancyOnly, set: "true", when: earlier}
why: |
  A young collection that runs out of space half-way has to undo its work, and a full GC follows.
  This is the longest kind of pause. Under CMS it also happens with space to spare, when the free
  space is in pieces smaller than the objects.

  With bursts of 32 MiB on JDK 11, CMS in 100 MiB had 17 full GCs, and G1 in 176 MiB none.
ignore_when: The collector is Serial or Parallel and it is rare, since full GCs are routine there anyway.
tests:
  - {scan: [testdata/cms-bursts.log.gz], goal: latency, heap_limit: 256m, findings: 1, plan: ["-XX:+UseG1GC"]}
  - {scan: [testdata/cms-healthy.log.gz], findings: 0}
