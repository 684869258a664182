id: safepoint-storm
title: The application is often stopped for things other than GC
on: run
tags: [safepoint]
params: {least_share: 0.01, least_count: 50}
let:
  named: size(run.safepoints.by_operation) > 0
  top: run.safepoints.not_for_gc[0]
  # JDK 8 does not name the operations, so they are what the GC pauses leave over.
  count: 'named ? top.count : run.safepoints.count - run.pauses.count'
  total: 'named ? top.total : run.safepoints.total - run.pauses.total - (has(run.safepoints.reach) ? run.safepoints.reach.total : duration("0s"))'
  share: ratio(total, run.duration)
  operation: 'named ? top.name : ""'
  biased: operation.contains("Bias")
  cure: |
    operation in ["ThreadDump", "PrintThreads", "FindDeadlocks", "GetAllStackTraces", "GetThreadListStackTraces"]
      ? "take thread dumps less often, or use a profiler that does not stop the JVM, such as JFR or async-profiler"
      : biased ? "turn biased locking off with -XX:-UseBiasedLocking"
      : operation.contains("Deoptimize") ? "find the methods that are deoptimised again and again, with JFR or -XX:+PrintCompilation"
      : operation == "RedefineClasses" ? "have the agent retransform classes less often"
      : named ? "find what asks for this operation"
      : "name the operations with -XX:+PrintSafepointStatistics; thread dumps and bias revocation are the usual ones"
when: |
  has(run.safepoints) && run.safepoints.count >= params.least_count && (named ? size(run.safepoints.not_for_gc) > 0 : has(run.pauses) && count > 2 * run.pauses.count)
    && count >= params.least_count && share >= params.least_share
severity: 'share >= 3.0 * params.least_share ? "warning" : "note"'
confidence: 'named ? "measured" : "likely"'
score: math.least(share, 1.0)
at: 'named ? top.longest : run.safepoints.longest'
message: '{{ count }} {{ named ? operation : "non-GC" }} safepoints stopped the application for {{ format_percent(share) }} of the run'
evidence:
  - '{{ named ? "they come every " + show(top.interval) + ", and the longest took " + show(top.max) : "" }}'
fix: "{{ cure }}"
changes:
  - {option: UseBiasedLocking, set: "false", when: biased && share >= 3.0 * params.least_share}
why: |
  Thread dumps, deoptimisation, bias revocation and class redefinition stop all threads as a
  collection does, but no GC figure shows them. A profiler that samples by thread dump does so many
  times a second, for longer the more threads there are.
ignore_when: A profiler was attached for this run only.
tests:
  - {scan: [testdata/g1-dumps.log.gz], findings: 1, says: [ThreadDump, profiler]}
  - {scan: [testdata/g1-tight.log.gz], findings: 0}
