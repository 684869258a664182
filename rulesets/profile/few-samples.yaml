id: few-samples
title: The profile has too few samples
on: profile
tags: [profile, profile-quality]
params: {least: 300}
when: |
  profile.cpu.count > 0 && profile.cpu.count < params.least
severity: note
confidence: measured
score: 0.2
message: 'only {{ plural(profile.cpu.count, "CPU sample") }}'
evidence:
  - '{{ profile.cpu.count >= 50 ? "a share of 10% is then only good to ±" + format_percent(0.6 / math.sqrt(double(profile.cpu.count))) : "" }}'
fix: '{{ profile.cpu.sampler == "jfr" ? "record for longer and under load, with settings=profile" : "sample for longer and under load" }}'
why: |
  The error of a share falls with the square root of the number of samples. A profile needs 1,000
  before code that it never saw is taken to be cold.
ignore_when: The recording was made for something other than CPU time.
tests:
  - {scan: [../../profile/testdata/contention.jfr.gz], findings: 1}
  - {scan: [../../profile/testdata/steady.jfr.gz], findings: 0}
