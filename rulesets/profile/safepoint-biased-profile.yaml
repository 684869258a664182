id: safepoint-biased-profile
title: Samples are placed at the nearest safepoint
on: profile
tags: [profile, profile-quality]
params: {least_samples: 300}
when: |
  profile.cpu.sampler == "jfr" && profile.cpu.count >= params.least_samples && has(profile.options)
    && !("DebugNonSafepoints" in profile.options) && profile.vm.matches("OpenJDK|HotSpot") && !profile.cpu.native_frames
severity: note
confidence: measured
score: 0.1
message: sampled lines may be off
evidence:
  - "the JVM ran without DebugNonSafepoints, so time in inlined code can show on a line near it, or in its caller"
fix: profile with -XX:+UnlockDiagnosticVMOptions -XX:+DebugNonSafepoints
why: |
  By default the JIT records which bytecode an instruction came from only at safepoints: calls, and
  the ends of some loops. A sample between them is put down to the next such place. Frames other
  than the innermost are at calls, and are right either way.
ignore_when: You read the profile by method, or its time is in calls to the JDK.
tests:
  - {scan: [../../profile/testdata/dispatch.jfr.gz], findings: 1}
  - {scan: [../../profile/testdata/steady.jfr.gz], findings: 0}
