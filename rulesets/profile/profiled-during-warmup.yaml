id: profiled-during-warmup
title: The profile is mostly of warm-up
on: profile
tags: [profile, profile-quality]
params: {most_share: 0.5, least_samples: 100}
when: |
  profile.cpu.count >= params.least_samples && has(profile.warmup) && has(profile.warmup.sample_share)
    && profile.warmup.sample_share > params.most_share
severity: note
confidence: measured
score: 0.2
message: "{{ format_percent(profile.warmup.sample_share) }} of samples are from warm-up"
evidence:
  - '{{ profile.warmup.settled ? "compilation settled after " : "compilation had not settled after " }}{{ profile.warmup.duration }}'
fix: start the recording later, with -XX:StartFlightRecording:delay=2m or jcmd PID JFR.start
why: |
  During warm-up, time goes to loading classes and to code that is not compiled yet. What is hot then
  says little about the hours after.
ignore_when: Start-up is what you want to make faster.
tests:
  - {scan: [../../profile/testdata/steady.jfr.gz], params: {most_share: 0.01}, findings: 1}
  - {scan: [../../profile/testdata/steady.jfr.gz], findings: 0}
