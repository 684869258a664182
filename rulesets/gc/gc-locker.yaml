id: gc-locker
title: Native code holds collections up
on: run
tags: [gc]
params: {least_share: 0.2}
let:
  causes: run.pauses.by_cause.filter(c, c.name == "GCLocker Initiated GC")
  delayed: causes[0]
  share: ratio(delayed.count, run.pauses.count)
when: has(run.pauses) && size(causes) > 0 && delayed.count >= 10 && share >= params.least_share
severity: note
confidence: measured
score: share
at: delayed.first
message: JNI calls held up {{ format_percent(share) }} of collections
evidence:
  - "{{ plural(delayed.count, 'collection') }} had to wait for a thread to leave a JNI critical section"
fix: pass smaller arrays or direct buffers to native code, such as that of java.util.zip; G1 no longer waits from JDK 22
why: |
  While native code holds a Java array, the collector may not move it, and so may not run. Threads
  that need memory wait until the last such call returns, and no pause figure shows that. A thread
  that loses the race several times gets an `OutOfMemoryError` with the heap half empty.
ignore_when: The native calls take microseconds.
tests:
  - {scan: [testdata/parallel-zips.log.gz], findings: 1}
  - {scan: [testdata/parallel-small-young.log.gz], findings: 0}
