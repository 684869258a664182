id: hot-loop-in-initialiser
title: A long loop in a static initialiser calls its own class
on: call
tags: [init, jit]
params: {least_turns: 10000}
let:
  counts: site.loops.filter(l, has(l.turns)).map(l, l.turns) + [1, 1]
  turns: counts[0] * counts[1]
  affected: "has(scan.jdk) ? scan.jdk <= 11 : class.release <= 11"
when: |
  method.name == "<clinit>" && call.kind == "static" && call.owner == class.name && site.loop_depth > 0 && affected
    && turns >= params.least_turns
severity: |
  has(scan.jdk) ? "warning" : "note"
confidence: likely
score: "0.3"
message: "{{ call.title }} is slow to call until its class is initialised{{ has(scan.jdk) ? '' : ', on JDK 8 and 11' }}"
evidence:
  - the initialiser calls it in a loop of {{ plural(turns, 'turn') }}
fix: move the loop and the method to another class, and call that from the initialiser
why: |
  Until a class is initialised, JDK 8 and 11 resolve each call to its static methods anew, so that no
  other thread can slip in. A long loop of such calls in the initialiser itself runs about 35 times
  slower than the same loop in another class (benchmark `work-in-initialiser`). JDK 17 and later check
  cheaply, and the rule is silent for them.
ignore_when: |
  The code runs only on JDK 17 or later; say so with `--jdk`.
tests:
  - {scan: [testdata/hot-loop-in-initialiser.javac8.jar], sources: testdata/hot-loop-in-initialiser.javac8, jdk: 11, severity: warning}
  - {scan: [testdata/hot-loop-in-initialiser.javac8.jar], findings: 1, severity: note}
  - {scan: [testdata/hot-loop-in-initialiser.javac8.jar], jdk: 17, findings: 0}
