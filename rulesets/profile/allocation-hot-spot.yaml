id: allocation-hot-spot
title: One line allocates much of the garbage
on: spot
tags: [profile, allocation]
params:
  least_share: 0.15
  least_samples: 30
  least_rate: 20m # a second
let:
  # What collection costs the run: the time paused, and for a concurrent collector the time at work.
  paused: 'has(profile.run) && has(profile.run.pauses) && has(profile.run.pauses.share) ? profile.run.pauses.share : 0.0'
  stalled: has(profile.run) && has(profile.run.allocation_stalls) && profile.run.allocation_stalls.count > 0
when: |
  spot.kind == "allocation" && spot.share >= params.least_share && spot.count >= params.least_samples
    && (!has(spot.rate) || profile.allocation.sampler != "jfr" || spot.rate >= double(parse_size(params.least_rate)))
severity: 'spot.share >= 0.25 && (paused >= 0.05 || stalled) ? "warning" : "note"'
confidence: measured
score: spot.share
message: "{{ format_percent(spot.share) }} of all allocation is in {{ spot.frame.name }}"
evidence:
  - 'mostly {{ spot.class }}{{ has(spot.rate) ? ", at " + format_size(spot.rate) + " a second" : "" }} ({{ plural(spot.count, "sample") }})'
  - "it is allocated inside {{ spot.callee.name }}"
  - "the method is called from {{ spot.caller.name }}"
  - '{{ paused >= 0.01 ? "GC pauses take " + format_percent(paused) + " of the run" : "" }}'
fix: reuse what this line allocates, make it smaller, or move it out of the loop
possible_cause_of: [gc-overhead, allocation-stall, young-too-small, premature-promotion, humongous-allocation]
why: |
  Young collections come as often as the application fills the young generation, so halving the
  bytes allocated halves their number. A GC log shows the rate; only an allocation profile shows
  the line. What the JDK or a library allocates for a line is counted as that line's.

  It is a warning when pauses take 5% of the run or threads stall for memory, and else a note.
ignore_when: Collections are cheap enough, or the objects are the result that the program is there to make.
tests:
  - {scan: [../../profile/testdata/allocation.jfr.gz], findings: 1, says: [Allocation.frame, "byte[]"]}
  - {scan: [../../profile/testdata/allocation.collapsed], findings: 1, says: [Allocation.frame]}
  - {scan: [../../profile/testdata/steady.jfr.gz], findings: 0}
