id: repeated-full-gc
title: The heap keeps filling up, and forces full GCs
on: run
tags: [gc, symptom]
params:
  # Serial and Parallel need full GCs now and then.
  routine_share: 0.02
let:
  full: run.pauses.forced_full
  routine: run.collector in ["Serial", "Parallel", "OpenJ9", ""]
  # Rules of their own report these.
  failures: 'run.collector == "CMS" && full.count > 1 && has(run.young.survived) ? full.count 
    : math.greatest(run.pauses.concurrent_mode_failures.count, run.collector == "CMS" ? run.pauses.promotion_failures.count : 0)'
  uncommitted: run.heap.committed.max * 2 < run.heap.size
when: |
  has(run.pauses) && full.count - failures >= (routine ? 3 : 1) && run.steady.pauses.forced_full.count >= (routine ? 2 : 1)
    && (!routine || (has(run.duration) ? full.share >= params.routine_share : full.count * 4 > run.pauses.count))
severity: 'full.count >= 5 && has(run.duration) && full.share >= 0.2 ? "error" : full.count > 1 || full.max >= duration("200ms") ? "warning" : "note"'
confidence: measured
score: ratio(full.total, run.pauses.total) / 2.0
at: full.longest
message: a full heap forced {{ plural(full.count, "full GC") }}, of up to {{ full.max }}
evidence:
  - "they come every {{ full.interval }}, and take {{ format_percent(full.share) }} of the run"
  - "they leave {{ format_size(run.live_set) }} of {{ format_size(run.heap.size) }} in use"
fix: '{{ uncommitted ? "start with a larger heap (-Xms), since it does not grow by itself" : "grow the heap, so that it fills less often" }}'
caused_by: [memory-leak, heap-too-small, young-too-large, young-too-small, pause-goal-too-low, premature-promotion, marking-too-late, humongous-allocation, heap-resizing, wrong-collector, evacuation-failure, degenerated-gc, promotion-failure,
  concurrent-mode-failure]
changes:
  - {option: MaxHeapSize, at_least: "math.greatest(run.live_set * 3, run.heap.size * 3 / 2)", when: full.count > 1 && !uncommitted}
  - {option: InitialHeapSize, at_least: "math.greatest(run.live_set * 4, run.heap.committed.max * 2)", when: full.count > 1 && uncommitted}
why: |
  A full GC stops the application for as long as it takes to mark and move all the live data.
  For G1, CMS and Shenandoah it is the last resort, and means that they fell behind.
ignore_when: It is a batch job under Serial or Parallel, and the share of time is small enough for you.
tests:
  - {scan: [testdata/parallel-restock.log.gz], jvm_options: "-XX:+UseParallelGC -Xms128m -Xmx128m", heap_limit: 1g, findings: 1, plan: [-Xmx192m]}
  - {scan: [testdata/g1-explicit.log.gz], findings: 0}
  - {scan: [testdata/parallel-plugins.log.gz], findings: 0}
