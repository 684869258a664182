id: slow-warmup
title: The JVM takes long to warm up
on: profile
tags: [profile, jit, warmup]
params: {least: 10s}
let:
  warmup: profile.warmup
  jdk: 'has(scan.jdk) ? scan.jdk : has(profile.jdk) ? profile.jdk : 0'
  cached: |
    has(profile.options) && profile.options.exists(name, name in
      (jdk >= 24 ? ["AOTCache"] : ["SharedArchiveFile", "ProfileLogIn", "ProfileName"]))
when: |
  has(profile.warmup) && warmup.duration >= duration(params.least)
    && (!cached || size(warmup.traps) + size(warmup.late_classes) + size(warmup.initializers) > 0)
severity: note
confidence: measured
score: ratio(warmup.duration, warmup.duration + duration("60s"))
message: 'warm-up took {{ warmup.settled ? "" : "over " }}{{ warmup.duration }}'
evidence:
  - '{{ plural(warmup.compilations, "method") }} were compiled{{ has(warmup.classes) ? " and " + plural(warmup.classes, "class") + " loaded" : "" }} in that time'
  - '{{ size(warmup.traps) > 0 ? "compiled code was thrown away for " + warmup.traps.join(", ") : "" }}'
  - '{{ size(warmup.late_classes) > 0 ? "and for loading or initialising " + warmup.late_classes.join(", ") + " late; do that first, with Class.forName" : "" }}'
  - '{{ size(warmup.initializers) > 0 ? "the slowest static initialisers are those of " + warmup.initializers.join(", ") : "" }}'
  - '{{ !cached && jdk >= 24 ? "build the cache anew with every jar: JDK 25.0.2 runs the old code from a stale one, without a warning" : "" }}'
fix: |
  {{ cached ? "send it typical requests, rare kinds too, before it takes traffic"
    : profile.vm.contains("Zing") ? "turn on ReadyNow: -XX:ProfileLogOut=app.profile in one run, -XX:ProfileLogIn=app.profile in the next"
    : jdk >= 25 ? "train with -XX:AOTCacheOutput=app.aot under typical load, and run with -XX:AOTCache=app.aot"
    : jdk == 24 ? "build an AOT cache with -XX:AOTMode=record and -XX:AOTMode=create, and run with -XX:AOTCache=app.aot"
    : jdk >= 13 ? "write a class archive with -XX:ArchiveClassesAtExit=app.jsa, and run with -XX:SharedArchiveFile=app.jsa"
    : "send it typical requests before it takes traffic; JDK 17 can also archive its classes, and 25 its profiles" }}
why: |
  Until the JIT has compiled the hot code, requests run several times slower, and the compilers take
  CPU time from them. A class archive saves loading and verifying classes. JDK 25's AOT cache also
  links them, and holds method profiles, so that compilation starts at once. Neither holds compiled code.

  The gain follows the number of classes. A short run of the Eclipse compiler took 19% less time
  with a class archive on JDK 21, and 28% less with an AOT cache on 25; a program of five classes
  gained 7% at most. The advice for Zing is from its manual, and has not been tried.

  Both need a training run with the same JDK and jars, so the plan does not add them.
ignore_when: The service gets no traffic until it is warm, and seldom restarts.
tests:
  - {scan: [../../profile/testdata/steady.jfr.gz], params: {least: 100ms}, findings: 1, says: [ArchiveClassesAtExit]}
  - {scan: [../../profile/testdata/steady.jfr.gz], params: {least: 100ms}, jdk: 25, says: [AOTCacheOutput, stale]}
  - {scan: [../../profile/testdata/traps.xml.gz], params: {least: 10ms}, says: [unstable_if in Traps.route]}
  - {scan: [../../profile/testdata/steady.jfr.gz], params: {least: 100ms}, jvm_options: "-XX:SharedArchiveFile=app.jsa", findings: 0}
  - {scan: [../../profile/testdata/steady.jfr.gz], findings: 0}
