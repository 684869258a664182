id: broken-stacks
title: Many of the profile's stacks are incomplete
on: profile
tags: [profile, profile-quality]
params: {most_share: 0.2, least_samples: 20}
let:
  cpu: profile.cpu
  worst: math.greatest(cpu.unresolved_share, cpu.broken_share, cpu.truncated_share)
  unnamed: cpu.unresolved_share > params.most_share
when: |
  cpu.count >= params.least_samples && worst > params.most_share
severity: note
confidence: measured
score: 0.3
message: '{{ format_percent(worst) }} of stacks {{ unnamed ? "lack Java names" : cpu.broken_share == worst ? "break off" : "are cut short" }}'
fix: |
  {{ unnamed && cpu.sampler == "perf" ? "write a perf map with jcmd PID Compiler.perfmap (JDK 17), and scan it too"
    : unnamed ? "profile with -XX:+PreserveFramePointer -XX:+UnlockDiagnosticVMOptions -XX:+DebugNonSafepoints"
    : cpu.broken_share == worst ? "profile with -XX:+PreserveFramePointer"
    : "record with -XX:FlightRecorderOptions:stackdepth=256" }}
why: |
  perf follows frame pointers, and compiled Java code uses that register for other things unless told
  to keep it. perf also needs a map to name compiled code. Flight Recorder keeps the innermost 64
  frames, which under a framework can all be the library's. Time in such stacks cannot be put down
  to the code that asked for it.
ignore_when: Only the innermost frames matter to you.
tests:
  - {scan: [../../profile/testdata/broken.perf.gz], findings: 1, says: [PreserveFramePointer]}
  - {scan: [../../profile/testdata/whole-unmapped.perf.gz], findings: 1, says: [perfmap]}
  - {scan: [../../profile/testdata/code-cache.jfr.gz], findings: 1, says: [stackdepth]}
  - {scan: [../../profile/testdata/whole-unmapped.perf.gz, ../../profile/testdata/whole.map.gz], findings: 0}
  - {scan: [../../profile/testdata/whole.perf.gz], findings: 0}
