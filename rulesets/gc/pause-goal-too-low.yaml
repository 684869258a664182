id: pause-goal-too-low
title: The collector shrinks eden to chase a pause goal
on: run
tags: [gc, pause-goal-too-low]
let:
  g1: run.collector == "G1"
  stated: '"MaxGCPauseMillis" in run.options.given'
  goal_ms: 'stated ? run.options.MaxGCPauseMillis : 200'
  mean_ms: ratio(run.pauses.young.mean, duration("1ms"))
  young: run.young.collected.mean
  heap: 'g1 ? run.heap.committed.max : run.heap.size'
  # A crowded heap shrinks eden too, whatever the goal.
  roomy: run.emergencies == 0 && run.heap.kept.mean * 10 < heap * 7 && run.heap.kept.max * 10 < heap * 8
  # G1 goes no lower than G1NewSizePercent, 5% of the heap.
  at_the_floor: ratio(young, heap) < 0.09 && run.young.collected.max * 10 >= young * 12 && roomy
  chases: |
    stated || run.options.known
      ? (g1 || stated) && mean_ms >= 0.4 * double(goal_ms) && ratio(young, heap) < (g1 && goal_ms < 100 ? 0.25 : 0.12) && !("MaxNewSize" in run.options.given && g1)
      : g1 && at_the_floor && !run.pauses.by_cause.exists(c, c.name == "G1 Humongous Allocation" && c.count * 5 > run.pauses.young.count)
  often: run.pauses.young.share >= 0.04 || run.pauses.young.share >= 0.01 && run.pauses.young.interval < duration("100ms")
  keeps_a_goal: scan.goal == "latency" || goal_ms >= 100
  better_ms: 'int(math.ceil(goal_ms >= 100 ? 2.0 * math.greatest(mean_ms, double(goal_ms)) / 50.0 : math.least(4.0 * math.greatest(mean_ms, double(goal_ms)) / 50.0, 4.0))) * 50'
when: |
  run.collector in ["G1", "Parallel"] && run.pauses.young.count >= 20 && often && chases && run.heap.fill < 0.6
severity: warning
confidence: 'stated || run.options.known ? "measured" : "likely"'
score: 1.0 - ratio(young, heap)
message: >-
  {{ run.collector }} keeps the young generation at {{ format_size(young) }} of {{ format_size(heap) }}
  to chase {{ stated || run.options.known ? "a pause goal of " + show(goal_ms) + " ms" : "its pause goal" }}
evidence:
  - "young pauses still take {{ run.pauses.young.mean }} on average, come every {{ run.pauses.young.interval }}, and take {{ format_percent(run.pauses.young.share) }} of the run"
fix: '{{ keeps_a_goal && (stated || run.options.known) ? "raise -XX:MaxGCPauseMillis to " + string(better_ms) : stated ? "remove -XX:MaxGCPauseMillis" : "raise or remove -XX:MaxGCPauseMillis" }}'
caused_by: [cpu-starvation]
changes:
  - {option: MaxGCPauseMillis, set: better_ms, when: keeps_a_goal && (stated || run.options.known)}
  - {option: MaxGCPauseMillis, remove: true}
why: |
  The collector's one way to shorten a young pause is a smaller eden. Part of each pause does not
  shrink with it, so below some goal there are only more pauses. Objects also get less time to die,
  so more are copied and promoted.

  Under G1 on JDK 17, removing a goal of 1 ms took young collections from 91 to 14.
ignore_when: The pauses meet a goal that you need, and you can spare the throughput. ZGC would cost less.
tests:
  - {scan: [testdata/g1-low-goal.log.gz], jvm_options: "-Xms192m -Xmx192m -XX:MaxGCPauseMillis=1", findings: 1, says: [remove]}
  - {scan: [testdata/g1-low-goal.log.gz], jvm_options: "-Xms192m -Xmx192m -XX:MaxGCPauseMillis=1", goal: latency, findings: 1, plan: ["-XX:MaxGCPauseMillis=50"]}
  - {scan: [testdata/g1-tight.log.gz], findings: 0}
  - {scan: [testdata/g1-healthy.log.gz], jvm_options: "-Xmx128m -XX:MaxGCPauseMillis=20", findings: 0}
