id: long-remark
title: The pause that ends marking is long
on: run
tags: [gc]
params: {longest: 300ms}
let:
  remark: run.pauses.remark
  cms: run.collector == "CMS"
  scavenges: has(run.options.CMSScavengeBeforeRemark) && run.options.CMSScavengeBeforeRemark
  spreads: |
    !run.unified_logging && !(has(scan.jdk) && scan.jdk > 8) && !(has(run.options.ParallelRefProcEnabled) && run.options.ParallelRefProcEnabled)
  for_references: |
    spreads && has(run.pauses.references) && run.pauses.references.max <= remark.max && ratio(run.pauses.references.max, remark.max) >= 0.5
  limit: duration(params.longest)
  serious: remark.count >= 2 && remark.mean >= limit || ratio(remark.max, limit) >= 3.0
when: |
  run.collector in ["CMS", "G1"] && remark.max >= limit && (run.pauses.young.count < 10 || ratio(run.pauses.young.mean, remark.max) < 0.5)
severity: 'serious ? "warning" : "note"'
confidence: measured
score: ratio(remark.total, run.pauses.total)
at: remark.longest
message: remark pauses take up to {{ remark.max }}
evidence:
  - '{{ remark.count > 1 ? "the mean of " + show(remark.count) + " is " + show(remark.mean) : "" }}'
  - "{{ remark.longest.longest_phase.name }} took {{ remark.longest.longest_phase.total }} of the longest"
fix: >-
  {{ for_references ? "process references on all GC threads, with -XX:+ParallelRefProcEnabled"
  : cms && !scavenges ? "empty the young generation first, with -XX:+CMSScavengeBeforeRemark"
  : "look for many weak or final references or many class loaders, since remark clears and unloads them" }}
caused_by: [long-reference-processing, cpu-starvation, kernel-time]
changes:
  - {option: CMSScavengeBeforeRemark, set: "true", when: serious && cms}
  - {option: ParallelRefProcEnabled, set: "true", when: 'serious && spreads && (for_references || !cms || scavenges)'}
why: |
  Remark finishes marking with the application stopped, then processes references and unloads
  classes. CMS also scans the whole young generation there, dead objects included.
ignore_when: Cycles are rare, and you can bear one such pause for each.
tests:
  - {scan: [testdata/cms-large-eden.log.gz], params: {longest: 1ms}, findings: 1, plan: ["-XX:+CMSScavengeBeforeRemark"]}
  - {scan: [testdata/cms-large-eden.log.gz], findings: 0}
