id: key-set-then-get
title: A loop over a map's keys looks each one up again
on: call
tags: [collections]
let:
  keys: call.args[0].element_of
when: |
  call.name == "get" && call.descriptor == "(Ljava/lang/Object;)Ljava/lang/Object;"
    && has(call.args[0].element_of) && has(keys.call) && keys.call.name == "keySet"
    && keys.call.receiver.id == call.receiver.id && "java.util.Map" in call.class.supertypes && site.in_loop
severity: note
score: site.heat
message: get looks up a key that the map's own iterator has just given
fix: iterate over entrySet
why: |
  With a HashMap of short strings the loop took 1.9 times as long, 2 ns more for each entry (JDK 25,
  benchmark `key-set-then-get`).
ignore_when: The map is small, or few turns reach the lookup.
tests:
  - {scan: [testdata/cases.jar], sources: testdata/cases}
