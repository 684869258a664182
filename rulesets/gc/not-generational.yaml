id: not-generational
title: Much of what is allocated outlives the young generation
on: run
tags: [gc]
params: {least_survival: 0.35}
when: |
  run.collector in ["Serial", "Parallel", "CMS", "G1"] && run.pauses.young.count >= 10 && run.young.survival > params.least_survival
    && run.heap.fill > 0.0 && run.promoted > 2 * run.live_set && ratio(run.promoted, run.allocated) > 0.2
severity: note
confidence: measured
score: run.young.survival
message: "{{ format_percent(run.young.survival) }} of eden survives, to die when old"
evidence:
  - "{{ format_size(math.least(run.promoted, run.allocated)) }} of {{ format_size(run.allocated) }} allocated was promoted, though only {{ format_size(run.live_set) }} stays alive"
fix: look for a cache or queue that replaces its entries all the time, and update them in place or hold them for less time
caused_by: [young-too-small, pause-goal-too-low]
why: |
  Young collections are cheap because most objects are dead by then; a few percent usually survive.
  Data that lives for a while and is then replaced is copied at least once, and then needs a
  collection of the old generation too. Tuning survivor space does not change that.
ignore_when: The pauses are short enough, or the job is one that loads and transforms data in bulk.
tests:
  - {scan: [testdata/parallel-restock.log.gz], findings: 1}
  - {scan: [testdata/serial-survivors.log.gz], findings: 0}
