id: concurrent-mode-failure
title: A full GC cut a CMS cycle short
on: run
tags: [gc, concurrent-mode-failure]
let:
  failures: run.pauses.concurrent_mode_failures
  started_at: ratio(run.heap.at_mark_start.mean, run.heap.old_capacity.mean)
  # A full GC for class metadata cuts a cycle short too, and no room in the heap prevents that.
  starved: run.pauses.forced_full.count * 2 >= failures.count
  # CMS also fails when the old generation has yet to grow to its full size.
  growing: run.heap.growing_full_gcs.count * 2 > failures.count
  # From a threshold of about half full, a third of the heap is free to promote into.
  for_marking: 'has(run.heap.promoted_in_cycle) ? math.least(run.heap.promoted_in_cycle, run.heap.size) * 3 : 0'
  wanted: |
    math.greatest([run.live_set * (run.live_set > GiB ? 3 : 4), for_marking, growing || has(run.heap.at_mark_start) && started_at > 0.75 ? 0 : run.heap.size * 3 / 2])
  # A threshold below the live data would have CMS collect without a break.
  heap: 'math.greatest(has(run.heap.limit) ? math.least(wanted, run.heap.limit) : 0, run.heap.size)'
  old: heap - (run.heap.committed.max - run.heap.old_capacity.max)
  threshold: math.greatest(int(math.least(math.greatest(ratio(run.live_set, old), 0.0), 1.0) * 20.0) * 5 + 20, 55)
  earlier: 'starved && threshold <= 85 && (has(run.heap.at_mark_start) ? started_at * 100.0 > double(threshold) : !growing)'
  lowers: earlier && !("CMSInitiatingOccupancyFraction" in run.options.given && run.options.CMSInitiatingOccupancyFraction <= threshold)
  # Before remark, a cycle idles for up to 5 s. That may use a quarter of its head start.
  idle_ms: math.greatest(int(ratio(old * (100 - math.least(threshold, 85)) / 100, run.promotion_rate) * 250.0) / 50 * 50, 50)
  # Without a goal, the plan keeps CMS wherever the JDK still has it.
  leaves_cms: |
    has(scan.jdk) && scan.jdk >= 14 || scan.goal != "" && (has(scan.jdk) ? scan.jdk > 8 : run.unified_logging)
when: run.collector == "CMS" && failures.count > 0
severity: 'failures.count > 1 || failures.max >= duration("1s") ? "error" : "warning"'
confidence: measured
score: ratio(failures.total, run.pauses.total)
at: failures.longest
message: >-
  CMS fell behind {{ failures.count == 1 ? "once" : plural(failures.count, "time") }}, and stopped the application for up to {{ failures.max }}
evidence:
  - "cycles began with the old generation {{ format_percent(started_at) }} full, on average"
  - "{{ format_size(run.live_set) }} is alive, in an old generation of {{ format_size(run.heap.old_capacity.max) }}"
  - "young collections promote {{ format_size(run.promotion_rate) }} a second, and a cycle takes {{ run.cycles.mean }}"
fix: >-
  {{ !starved ? "cure what sets off the full GCs; it is not a full heap"
  : leaves_cms ? "move to G1, which replaces CMS, with room in the heap for a cycle to finish"
  : growing ? "start the heap at its full size, with -Xms"
  : lowers ? "start cycles earlier (-XX:CMSInitiatingOccupancyFraction), with room in the heap for them to finish"
  : "give the heap room for all that is promoted during a cycle" }}
caused_by: [memory-leak, heap-too-small, young-too-large, premature-promotion, too-few-concurrent-threads, heap-resizing, metaspace-threshold, permgen-full]
changes:
  - {option: MaxHeapSize, at_least: wanted, when: starved}
  - {option: CMSInitiatingOccupancyFraction, set: threshold, when: lowers}
  - {option: UseCMSInitiatingOccupancyOnly, set: "true", when: earlier}
  - {option: CMSMaxAbortablePrecleanTime, at_most: idle_ms, when: starved && run.promotion_rate > MiB && idle_ms < 2500}
  - {option: InitialHeapSize, at_least: run.heap.committed.max, when: growing}
why: |
  CMS frees the old generation while the application goes on filling it. If the application wins,
  the JVM compacts the whole heap on one thread, with everything stopped. The cure is a head start:
  more free space when the cycle begins.

  When promotion is fast, the wait before remark matters as much. In a test on JDK 8 that promotes
  some hundred MiB a second, four runs with a larger heap and a lower threshold had 6 failures in
  all, and four with the wait also cut to 100 ms had none.
ignore_when: It happened once, while the heap was still growing to its full size.
tests:
  - {scan: [testdata/cms-late.log.gz], heap_limit: 256m, findings: 1, severity: error, plan: ["-XX:CMSInitiatingOccupancyFraction=55"]}
  - {scan: [testdata/cms-late.log.gz], heap_limit: 1g, findings: 1, plan: [-Xmx288m]}
  - {scan: [testdata/cms-late.log.gz], jdk: 17, findings: 1, plan: ["-XX:+UseG1GC"]}
  - {scan: [testdata/cms-healthy.log.gz], findings: 0}
