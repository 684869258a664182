id: leak-suspect
title: Where the objects of a growing heap come from
on: spot
tags: [profile, memory-leak]
params:
  least_share: 0.3
  least_samples: 8
let:
  trend: profile.run.live.trend
  growing: |
    has(profile.run) && has(profile.run.live) && has(profile.run.live.trend) && trend.steadiness >= 0.75
      && trend.persistence >= 0.5 && ratio(trend.to - trend.from, trend.from) > 0.2
      && ratio(trend.to - trend.from, profile.run.heap.size) > 0.05
when: |
  spot.kind == "retained" && spot.share >= params.least_share && spot.count >= params.least_samples && growing
severity: note
confidence: likely
score: spot.share
message: "{{ format_percent(spot.share) }} of old objects come from {{ spot.frame.name }}"
evidence:
  - '{{ plural(spot.count, "sampled object") }}, mostly {{ spot.class }}, were still alive at the end'
  - "live data grew from {{ format_size(trend.from) }} to {{ format_size(trend.to) }}"
fix: find what holds them, with jcmd PID JFR.dump path-to-gc-roots=true
possible_cause_of: [memory-leak]
why: |
  Flight Recorder follows a few hundred objects, picked evenly over all bytes allocated, and drops
  those that die. While the heap grows, the line that made most of the survivors is the likeliest
  to be making the growth.
ignore_when: The objects fill a cache that has a bound.
tests:
  - {scan: [../../profile/testdata/leak.jfr.gz], findings: 1, says: [Leak.run]}
  - {scan: [../../profile/testdata/g1.jfr.gz], findings: 0}
