id: long-reference-processing
title: Processing references takes much of the pauses
on: run
tags: [gc]
params: {longest: 100ms, least_share: 0.2}
let:
  references: run.pauses.references
  share: ratio(references.total, run.pauses.total)
  # G1 does it in parallel from JDK 11, and Parallel from JDK 17.
  parallel: |
    "ParallelRefProcEnabled" in run.options.given ? run.options.ParallelRefProcEnabled
      : run.collector == "G1" && run.unified_logging || run.collector == "Parallel" && has(run.jdk) && run.jdk >= 17
  can_spread: '!parallel && run.collector in ["Parallel", "CMS", "G1"]'
when: |
  has(run.pauses) && has(run.pauses.references) && references.max >= duration(params.longest)
    && (share >= params.least_share || ratio(references.max, run.pauses.max) >= 0.5)
severity: 'share >= params.least_share ? "warning" : "note"'
confidence: measured
score: math.least(share, 1.0)
at: references.longest
message: references take up to {{ references.max }} of a pause, and {{ format_percent(share) }} of the time paused
fix: >-
  {{ can_spread ? "spread the work over the GC threads with -XX:+ParallelRefProcEnabled, or" : "" }}
  make fewer weak and soft references and objects with a finalizer
changes:
  - {option: ParallelRefProcEnabled, set: "true", when: can_spread && share >= params.least_share}
why: |
  Each soft, weak or phantom reference, and each object with `finalize`, is handled by itself after
  marking, on older JDKs by one thread. What a finalizer can reach is copied too.
ignore_when: The pauses are short enough as they are.
tests:
  - {scan: [testdata/g1-weak.log.gz], params: {longest: 1ms, least_share: 0.05}, findings: 1, plan: ["-XX:+ParallelRefProcEnabled"]}
  - {scan: [testdata/g1-weak.log.gz], findings: 0}
