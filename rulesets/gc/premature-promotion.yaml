id: premature-promotion
title: Objects are promoted only to die in the old generation
on: run
tags: [gc, heap, premature-promotion]
params:
  # No survivor space can hold more than this share of the young generation.
  most_survival: 0.35
let:
  young: run.young.collected.mean
  tenures_at_once: '"MaxTenuringThreshold" in run.options.given && run.options.MaxTenuringThreshold <= 1'
  squeezed: '"SurvivorRatio" in run.options.given && run.options.SurvivorRatio > 8'
  # G1, and Parallel unless told otherwise, size their survivor spaces by themselves.
  adapts: |
    !("SurvivorRatio" in run.options.given) && (run.collector == "G1" || run.collector == "Parallel" && !("UseAdaptiveSizePolicy" in run.options.given))
  old_collections: run.pauses.forced_full.count + run.cycles.count
  small: run.collector != "G1" && ratio(young, run.heap.size) < 0.2
  # Eden is SurvivorRatio times one survivor space, which should be about half full.
  survivor_ratio: 'has(run.young.survived) ? math.greatest(math.least(int(ratio(young, run.young.survived.mean) / 1.6) - 2, 6), 2) : 4'
  # An option keeps the young generation so small that little has time to die in it.
  hurried: small && run.collector != "CMS" && ("MaxNewSize" in run.options.given || "NewRatio" in run.options.given)
  overflows: |
    run.pauses.young.count >= 10 && run.promoted > 2 * run.live_set && (hurried || run.young.survival <= params.most_survival)
      && (tenures_at_once || run.young.overflows * 2 >= run.pauses.young.count || squeezed && run.young.promoted.total * 2 > run.young.survived.total)
  # Once Parallel expects more promotion than the old generation has room for, it does only full GCs.
  gave_up: |
    run.collector == "Parallel" && (tenures_at_once || squeezed) && run.pauses.forced_full.count > run.pauses.young.count
      && ratio(run.live_set, run.heap.old_capacity.max) < 0.75
  serious: |
    run.emergencies >= 3 && (!has(run.duration) || run.pauses.forced_full.share >= 0.01) || has(run.duration) && run.pauses.share >= 0.05
when: |
  run.collector in ["Serial", "Parallel", "CMS", "G1"] && old_collections >= 3 && run.heap.fill < 0.55
    && (run.collector != "G1" || tenures_at_once || squeezed) && (gave_up || overflows)
severity: 'serious ? "warning" : "note"'
confidence: 'tenures_at_once || squeezed ? "measured" : "likely"'
score: ratio(run.young.promoted.total, run.young.survived.total)
message: '{{ tenures_at_once ? "survivors are promoted at once" : "survivor space overflows" }}, and {{ gave_up ? "full GCs have taken the place of young ones" : format_size(run.promoted) + " was promoted only to die" }}'
evidence:
  - '{{ gave_up ? "" : format_size(run.young.survived.mean) + " survives a young collection, and there is room for " + format_size(run.young.survivor_capacity.mean) }}'
  - "the old generation was collected {{ plural(old_collections, 'time') }}, for {{ format_size(run.live_set) }} of live data"
fix: >-
  {{ tenures_at_once ? "remove -XX:MaxTenuringThreshold" : adapts || small ? "give the young generation, and so the survivors, more room"
  : "enlarge the survivor spaces with a lower -XX:SurvivorRatio" }}
caused_by: [young-too-small, pause-goal-too-low]
changes:
  - {option: MaxTenuringThreshold, remove: true, when: serious && tenures_at_once}
  - {option: SurvivorRatio, at_most: survivor_ratio, when: 'serious && (squeezed || !adapts && run.collector != "G1" && run.young.overflows * 4 >= run.pauses.young.count)'}
  - {option: TargetSurvivorRatio, remove: true, when: 'serious && run.collector != "Parallel" && "TargetSurvivorRatio" in run.options.given && run.options.TargetSurvivorRatio < 50'}
  - {option: NewSize, remove: true, when: serious && small}
  - {option: MaxNewSize, remove: true, when: serious && small}
  - {option: NewRatio, remove: true, when: serious && small}
  - {option: "-Xmn", set: run.heap.size / 3 / MiB * MiB, when: serious && small && run.collector == "CMS"}
  - {option: MaxHeapSize, at_least: run.heap.size * 2, when: 'serious && (!small || run.young.survival > params.most_survival) && !tenures_at_once && !squeezed && (adapts || run.young.survival > 0.2) && run.emergencies >= 3'}
why: |
  What survives a young collection and does not fit in survivor space goes to the old generation,
  however soon it dies. There it takes a full GC or a concurrent cycle to free.

  Under Serial on JDK 21, lowering `SurvivorRatio` from 100 to 3 took full GCs from 10 to none, in
  the same heap.
ignore_when: |
  The promoted objects live for many young collections anyway, as entries of a cache do. The age
  table (`-Xlog:gc+age=trace`) then shows no drop from one age to the next, once there is room.
tests:
  - {scan: [testdata/serial-survivors.log.gz], jvm_options: "-XX:+UseSerialGC -Xms96m -Xmx96m -Xmn48m -XX:SurvivorRatio=100", findings: 1, severity: warning}
  - {scan: [testdata/parallel-restock.log.gz], findings: 0}
  - {scan: [testdata/cms-healthy.log.gz], findings: 0}
