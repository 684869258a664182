id: metaspace-threshold
title: Growth of class metadata sets off collections
on: run
tags: [gc, metaspace-threshold]
params:
  causes: [Metadata GC Threshold, Metadata GC Clear Soft References]
let:
  full: 'has(run.pauses) ? run.pauses.full_by_cause.filter(c, c.name in params.causes) : []'
  others: '(has(run.pauses) ? run.pauses.by_cause : []).filter(c, c.name in params.causes) + run.cycles.by_cause.filter(c, c.name in params.causes)'
  caused: 'size(full) > 0 ? full[0] : others[0]'
  # Most services pass the threshold three or four times as they start.
  goes_on: caused.count >= 8 || has(run.pauses) && run.steady.pauses.by_cause.exists(c, c.name == caused.name && c.count >= 4)
  serious: |
    size(full) > 0 ? caused.count >= 5 || caused.total >= duration("1s") || run.steady.pauses.full_by_cause.exists(c, c.name == caused.name && c.count >= 3)
      : goes_on && (!has(caused.interval) || caused.interval < duration("1m"))
  used: 'has(run.metaspace) ? run.metaspace.max : 0'
  thrifty: scan.goal == "footprint" || has(scan.memory_limit) && scan.memory_limit < 2 * GiB
  set: '"MetaspaceSize" in run.options.given ? run.options.MetaspaceSize : 0'
  wanted: 'math.greatest([thrifty ? 128 * MiB : 256 * MiB, (used * 3 / 2 / (64 * MiB) + 1) * 64 * MiB, set * 3 / MiB * MiB])'
  capped: '"MaxMetaspaceSize" in run.options.given && (run.options.MaxMetaspaceSize < wanted && serious || used * 10 > run.options.MaxMetaspaceSize * 7)'
when: 'size(others) > 0 && (size(full) > 0 ? caused.count >= 2 || serious : caused.count >= 4 && goes_on)'
severity: 'serious ? "warning" : "note"'
confidence: measured
score: 'size(full) > 0 ? ratio(caused.total, run.pauses.total) : 0.0'
at: caused.longest
message: 'class loading set off {{ plural(caused.count, size(full) > 0 ? "full GC" : "concurrent cycle") }}'
evidence:
  - '{{ size(full) > 0 ? "they took " + show(caused.total) + " in all" : "" }}'
  - "class metadata took up to {{ format_size(run.metaspace.max) }} after a collection"
  - '{{ capped ? "MaxMetaspaceSize allows only " + format_size(run.options.MaxMetaspaceSize) : "" }}'
fix: >-
  raise the threshold with -XX:MetaspaceSize={{ string(wanted / MiB) }}m{{ capped ? ", and -XX:MaxMetaspaceSize above that" : "" }}
changes:
  - {option: MetaspaceSize, at_least: wanted, when: serious}
  - {option: MaxMetaspaceSize, at_least: wanted * 2, when: serious && capped}
why: |
  The JVM collects to unload classes whenever class metadata reaches a threshold. That starts at
  21 MiB and rises in steps, and under Serial and Parallel each step is a full GC. `MetaspaceSize`
  sets the threshold, and takes no memory by itself.
ignore_when: A few short collections at start-up do not matter to you.
tests:
  - {scan: [testdata/parallel-plugins.log.gz], findings: 1, severity: warning, plan: ["-XX:MetaspaceSize=256m"]}
  - {scan: [testdata/parallel-restock.log.gz], findings: 0}
