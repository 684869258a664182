id: assert-static-init
title: An assert costs something though assertions are off
on: method
tags: [init, jit, inlining]
params: {limit: 325} # HotSpot's FreqInlineSize
let:
  too_big: method.size > params.limit
  users: class.initialiser.triggers.filter(s, s.in_loop)
when: |
  too_big
    ? method.size - method.assert_size <= params.limit && method.reached_from_loop && method.loop_distance <= 2
    : method.name == "<clinit>" && class.initialiser.only_asserts && size(users) > 0
severity: note
confidence: |
  too_big ? "likely" : "possible"
score: |
  too_big ? method.heat : 0.05 * users[0].heat
message: |-
  {{ too_big ? "asserts make " + method.title + " too big to inline" : "assert gives " + class.simple_name + " a static initialiser" }}
evidence:
  - "{{ too_big ? 'it has ' + show(method.size) + ' bytes of bytecode, ' + show(method.assert_size) + ' of them in asserts, and C2 inlines at most ' + show(params.limit) : '' }}"
  - "{{ too_big ? 'it is reached from a loop in ' + method.loop_caller.title : 'it is used from a loop in ' + users[0].title }}"
  - "{{ too_big ? '' : 'if that is the first use, the first turn waits for it: well under a millisecond, once' }}"
fix: |-
  {{ too_big ? "move the checks into a method of their own, and assert its result"
     : "keep the asserts; if the first turn must be fast, use the class once during start-up" }}
why: |
  `assert` leaves two things in a class even when assertions are off.

  Each statement keeps 18 to 50 bytes of bytecode, which count against the 325 bytes that C2 inlines
  (`FreqInlineSize`). A method pushed past that costs about 3 ns more a call, and objects passed to it
  must really be allocated (benchmark `too-big-to-inline`).

  The class also gets a static initialiser that looks up whether assertions are on. That runs once and
  takes about 40 µs (benchmark `assert-static-init`), which matters only where the first request
  has a deadline.
ignore_when: |
  The method is not hot, or the application warms up before it takes load.
tests:
  - {scan: [testdata/assert-static-init.jar], sources: testdata/assert-static-init, says: [too big to inline, a static initialiser]}
  - {scan: [testdata/assert-static-init.ecj.jar], sources: testdata/assert-static-init.ecj}
