id: humongous-allocation
title: Large arrays drive G1's collections
on: run
tags: [gc, humongous-allocation]
params:
  # With fewer regions than this, G1 has too little to choose from.
  fewest_regions: 64
let:
  causes: run.pauses.by_cause.filter(c, c.name == "G1 Humongous Allocation")
  caused: 'size(causes) > 0 ? causes[0].count : 0'
  collections: run.pauses.young.count + run.pauses.mixed.count + run.pauses.full.count
  crowds: run.emergencies >= 2 && has(run.heap.humongous) && ratio(run.heap.humongous_freed.mean, run.heap.size) > 0.15
  serious: run.emergencies >= 2 || caused >= 10 && has(run.duration) && (causes[0].interval < duration("5s") || causes[0].share > 0.01)
  region: 'has(run.heap.region_size) ? run.heap.region_size : [32, 16, 8, 4, 2, 1].filter(n, n == 1 || n * 2 * GiB <= run.heap.size)[0] * MiB'
  # An object that takes n regions stops being humongous in regions 2n times the size.
  needed: 'has(run.heap.humongous_grain) && run.heap.humongous_freed.count >= 8 ? 2 * math.greatest(run.heap.humongous_grain, region) : 4 * region'
  # Half as many will do where the heap is running out as it is.
  largest: 'math.greatest(run.heap.size, has(run.heap.limit) ? math.least(run.heap.limit, run.heap.size * 2) : 0) / params.fewest_regions * (run.emergencies >= 2 ? 2 : 1)'
  sizes: '[2, 4, 8, 16, 32].map(n, n * MiB).filter(s, s >= needed && s <= largest)'
  # Humongous objects are never copied. In larger regions, those that live on would be.
  long_lived: has(run.heap.humongous) && ratio(run.heap.humongous.mean - run.heap.humongous_freed.mean, run.heap.size) > 0.1
  resizes: size(sizes) > 0 && (!long_lived || run.emergencies >= 2)
when: |
  run.collector == "G1" && (caused >= 5 && ratio(caused, collections) > 0.2 || crowds)
severity: 'serious ? "warning" : "note"'
confidence: measured
score: ratio(caused, collections)
at: 'size(causes) > 0 ? causes[0].longest : run.pauses.longest'
message: >-
  {{ caused >= 5 ? "humongous objects set off " + show(caused) + " of " + plural(collections, "collection")
  : "humongous objects crowd the heap" }}
evidence:
  - "an array of {{ format_size(run.heap.region_size / 2) }} or more is humongous at this region size"
  - "they held up to {{ format_percent(ratio(run.heap.humongous.max, run.heap.size)) }} of the heap"
  - '{{ long_lived && !resizes ? "many of them live on, so larger regions would add copying" : "" }}'
fix: >-
  {{ resizes ? "use -XX:G1HeapRegionSize=" + string(sizes[0] / MiB) + "m, or reuse or split the large arrays" : "reuse the large arrays, or split them" }}
changes:
  - {option: G1HeapRegionSize, at_least: "sizes[0]", when: serious && resizes}
  - {option: MaxHeapSize, at_least: run.heap.size * 2, when: 'serious && (!resizes && (run.emergencies >= 2 || run.heap.fill > 0.3) || resizes && sizes[0] * params.fewest_regions > run.heap.size)'}
why: |
  An object of half a region or more gets whole regions of its own, outside the young generation.
  The rest of its last region is wasted, and each such allocation can start a marking cycle. In
  larger regions the same arrays are ordinary young objects.

  With arrays of 1.1 MiB on JDK 21, regions of 4 MiB and a heap of 256 MiB in place of 128 took
  young collections from 62 to 25. The same regions in 128 MiB took them to 89, so the plan minds
  their number.
ignore_when: The arrays live for long, since humongous objects are never copied. Larger regions then do harm.
tests:
  - {scan: [testdata/g1-images.log.gz], jvm_options: "-Xms128m -Xmx128m", heap_limit: 1g, findings: 1, severity: warning, plan: ["-XX:G1HeapRegionSize=4m", -Xmx256m]}
  - {scan: [testdata/g1-healthy.log.gz], findings: 0}
