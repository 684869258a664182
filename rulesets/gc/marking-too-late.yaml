id: marking-too-late
title: G1 fills up before marking can free anything
on: run
tags: [gc, marking-too-late]
params:
  # G1 starts at 45% by default, and later only when it measured that it can.
  latest_start: 0.62
let:
  start: 'has(run.heap.at_mark_start) ? run.heap.at_mark_start.mean : run.heap.used.max'
  stated: '"InitiatingHeapOccupancyPercent" in run.options.given && run.options.InitiatingHeapOccupancyPercent > 45'
  adaptive_off: '"G1UseAdaptiveIHOP" in run.options.given && !run.options.G1UseAdaptiveIHOP'
  # Before JDK 9 the threshold is fixed, and the reserve has no bearing on it.
  adapts: run.unified_logging || has(scan.jdk) && scan.jdk > 8
  resets: '!adapts && !run.options.known'
when: |
  run.collector == "G1" && run.emergencies >= 2 && run.pauses.young.count >= 10 && run.heap.fill < 0.6
    && (has(run.heap.at_mark_start) || run.pauses.remark.count == 0 && run.heap.kept.max * 4 > run.heap.size * 3)
    && ratio(start, run.heap.size) > params.latest_start && (run.heap.fill == 0.0 || ratio(start, run.live_set) > 1.3)
severity: 'run.pauses.forced_full.count > 1 ? "error" : "warning"'
confidence: 'stated ? "measured" : "likely"'
score: ratio(start, run.heap.size)
message: >-
  {{ has(run.heap.at_mark_start) ? "marking starts with the heap already " + format_percent(ratio(start, run.heap.size)) + " full"
  : "the heap fills before marking starts" }}, too late to free it
evidence:
  - '{{ run.heap.fill > 0.0 ? "only " + format_percent(run.heap.fill) + " of the heap is alive" : "" }}'
  - "young collections promote {{ format_size(run.promotion_rate) }} a second"
  - '{{ stated ? "InitiatingHeapOccupancyPercent is " + show(run.options.InitiatingHeapOccupancyPercent) + "; the default is 45" : "" }}'
fix: >-
  {{ stated || adaptive_off ? "let G1 choose when to mark: drop the options that set its threshold"
  : resets ? "have marking start earlier, at the default of -XX:InitiatingHeapOccupancyPercent=45"
  : adapts ? "have marking start earlier: keep a larger reserve, and set no -XX:InitiatingHeapOccupancyPercent above 45"
  : "keep a larger reserve for what is promoted until marking ends" }}
changes:
  - {option: InitiatingHeapOccupancyPercent, set: "45", when: resets}
  - {option: InitiatingHeapOccupancyPercent, remove: true, when: stated || adapts && !run.options.known}
  - {option: G1UseAdaptiveIHOP, remove: true, when: adaptive_off || adapts && !run.options.known}
  # The adaptive threshold aims to end marking with this reserve still free.
  - {option: G1ReservePercent, at_least: "20", when: '!stated && !adaptive_off && !resets'}
why: |
  G1 frees old regions only after a marking cycle, and the application goes on promoting while that
  runs. Marking must begin while there is room for all that, or a full GC takes its place.

  On JDK 11, removing a fixed threshold of 97% took full GCs and evacuation failures from 14 to
  none, in the same heap.
ignore_when: The heap filled in one burst that no earlier marking would have freed.
tests:
  - {scan: [testdata/g1-late.log.gz], jvm_options: "-Xms128m -Xmx128m -XX:-G1UseAdaptiveIHOP -XX:InitiatingHeapOccupancyPercent=97", findings: 1, says: [is 97]}
  - {scan: [testdata/g1-late.log.gz], findings: 1, plan: ["-XX:G1ReservePercent=20"]}
  - {scan: [testdata/g1-late-bare.log.gz], findings: 1, plan: ["-XX:InitiatingHeapOccupancyPercent=45"]}
  - {scan: [testdata/g1-tight.log.gz], findings: 0}
  - {scan: [testdata/g1-images.log.gz], findings: 0}
