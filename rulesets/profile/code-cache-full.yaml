id: code-cache-full
title: The code cache ran out
on: profile
tags: [profile, jit]
let:
  # The JVM allows up to 2 GiB.
  wanted: 'has(profile.code_cache_size) ? math.least(math.greatest(2 * profile.code_cache_size, 240 * MiB), 2 * GiB) : 480 * MiB'
when: |
  has(profile.code_cache_full) && profile.code_cache_full > 0
severity: error
confidence: measured
score: 0.9
message: the code cache ran out, and the JIT stopped compiling
evidence:
  - '{{ plural(profile.code_cache_full, "time") }}{{ has(profile.code_cache_size) ? ", at a size of " + format_size(profile.code_cache_size) : "" }}'
fix: give it more room, with -XX:ReservedCodeCacheSize={{ string(wanted / MiB) }}m
changes:
  - {option: ReservedCodeCacheSize, at_least: wanted}
why: |
  When there is no room for compiled code, HotSpot turns the compilers off until it has flushed some.
  Whatever becomes hot meanwhile runs in the interpreter. The size is only reserved address space:
  memory is taken as code is compiled.
ignore_when: Never. If it fills again, look for classes or lambda forms that are generated without end.
tests:
  - {scan: [../../profile/testdata/code-cache.jfr.gz], findings: 1, plan: ["-XX:ReservedCodeCacheSize=240m"]}
  - {scan: [../../profile/testdata/steady.jfr.gz], findings: 0}
