id: permgen-full
title: A full permanent generation forces full GCs
on: run
tags: [gc]
let:
  causes: run.pauses.full_by_cause.filter(c, c.name == "Permanent Generation Full")
  forced: causes[0]
  # From its first 21 MiB it grows in steps, and most services take a few as they start.
  serious: |
    forced.count >= 5 || forced.total >= duration("1s") || run.steady.pauses.full_by_cause.exists(c, c.name == forced.name && c.count >= 3)
  # Twice what it held when full, in steps of 64 MiB.
  wanted: 'math.greatest(128 * MiB, ((has(run.permgen_peak) ? run.permgen_peak : 0) * 2 + 63 * MiB) / (64 * MiB) * 64 * MiB)'
  upgrades: has(scan.jdk) && scan.jdk > 7
when: has(run.pauses) && size(causes) > 0 && (forced.count >= 2 || serious)
severity: '!serious || upgrades ? "note" : forced.count >= 5 && has(run.duration) && forced.share >= 0.1 ? "error" : "warning"'
confidence: likely
score: ratio(forced.total, run.pauses.total)
at: forced.longest
message: the permanent generation was full, and forced {{ plural(forced.count, "full GC") }} of up to {{ forced.max }}
evidence:
  - "they take {{ format_percent(ratio(forced.total, run.pauses.total)) }} of the time paused"
  - "it held up to {{ format_size(run.permgen_peak) }} before a collection, and {{ format_size(run.metaspace.max) }} after"
fix: >-
  {{ upgrades ? "none is needed: from JDK 8 classes live in metaspace, which grows as needed"
  : "start it larger, with -XX:PermSize=" + string(wanted / MiB) + "m; if it fills again, find what keeps class loaders alive" }}
changes:
  - {option: PermSize, at_least: wanted, when: serious && !upgrades}
  # The JVM raises the maximum to PermSize by itself, so one that is not known is never lowered.
  - {option: MaxPermSize, at_least: wanted, when: 'serious && !upgrades && "MaxPermSize" in run.options.given'}
why: |
  Before JDK 8, classes live in a permanent generation beside the heap, of at most 82 MiB by
  default. A full GC comes when it has no room for the next class, however empty the heap is, so
  more heap does not help. These JDKs name the cause only with `-XX:+PrintGCCause`; without that,
  it is told by a permanent generation that was 99% full while the old one was not.

  On JDK 7, a program that defines 4,000 classes had 5 to 12 full GCs with 24 MiB under Serial,
  Parallel, CMS and G1, and none with 128 MiB.
ignore_when: A few full GCs at start-up do not matter to you.
tests:
  - {scan: [testdata/permgen/parallel-full.log.gz], findings: 1, plan: ["-XX:PermSize=128m", "-XX:MaxPermSize=128m"]}
  - {scan: [testdata/permgen/g1-full.log.gz], findings: 1, plan: ["-XX:PermSize=128m"]}
  - {scan: [testdata/permgen/serial-churn.log.gz], findings: 1, plan: ["-XX:PermSize=192m", "-XX:MaxPermSize=192m"]}
  - {scan: [testdata/permgen/g1-full.log.gz], jdk: 17, findings: 1, severity: note}
  - {scan: [testdata/permgen/serial-small-heap.log.gz], findings: 0}
