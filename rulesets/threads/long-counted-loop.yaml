id: long-counted-loop
title: A counted loop can hold up safepoints
on: loop
tags: [threads, jit]
params: {least_turns: 1000000}
let:
  # This loop and those around it that have no safepoint poll once small methods are inlined.
  unpolled: |
    site.loops.filter(l, (l.counter == "int" || l.counter == "long" && !(has(scan.jdk) && scan.jdk < 16))
      && l.calls.all(c, c.site.exceptional || c.owner == "java.lang.Math"
        || has(c.target) && c.target.size <= 35 && c.target.calls.size() == 0))
  nested: method.loops.exists(l, l.site.loops.size() > 1 && l.site.loops[1].site.bci == site.bci)
when: |
  "time-to-safepoint" in scan.found
    && (has(scan.jdk) && scan.jdk < 10 || scan.collectors.exists(c, c in ["Serial", "Parallel", "CMS"]))
    && !site.exceptional && !method.sets_up && unpolled.size() == 1 && unpolled[0].site.bci == site.bci
    && (nested || !has(body.turns) || body.turns >= params.least_turns)
severity: 'has(body.turns) && body.turns >= params.least_turns || nested && site.scales ? "warning" : "note"'
confidence: possible
score: '(has(body.turns) && body.turns >= params.least_turns ? 0.5 : nested ? 0.25 : 0.0) + site.heat / 2.0'
message: compiled, this loop cannot stop for a safepoint until it ends
evidence:
  - it makes {{ body.turns }} turns
  - the log shows long waits for safepoints, so this is a possible cause; -XX:+SafepointTimeout names the late thread
fix: cut the loop into calls of some thousand turns each, or run with -XX:+UseCountedLoopSafepoints
possible_cause_of: [time-to-safepoint]
why: |
  C2 leaves the safepoint poll out of a loop that has a counter and no calls, so all other threads stand
  still until it ends. Under Parallel, a safepoint waited about 40 ms for 40 million turns, against 0.2 ms
  (JDK 8, 17 and 25, benchmark `long-counted-loop`). From JDK 10, G1, ZGC and Shenandoah poll in such
  loops. It is reported only when a log shows the waits.
ignore_when: The loop is short, or the machine was short of CPU.
tests:
  - {scan: [testdata/cases.jar, ../gc/testdata/parallel-forecasts.log.gz], sources: testdata/cases, severity: warning}
  - {scan: [testdata/cases.jar, ../gc/testdata/g1-healthy.log.gz], findings: 0}
