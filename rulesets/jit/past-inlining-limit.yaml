id: past-inlining-limit
title: A method called from a loop is just too big to inline
on: method
tags: [jit, inlining]
params:
  limit: 325 # HotSpot's FreqInlineSize
  margin: 40
let:
  # A method that only its asserts push past the limit is for assert-static-init.
  over: method.size - method.assert_size - params.limit
  rare: method.exceptional_size - method.assert_size
when: |
  method.size > params.limit && over > 0 && (over <= params.margin || over <= rare)
    && method.called_from_loop && !method.runs_once && size(method.loops) == 0
    && size(method.loop_caller.targets) <= 2
severity: note
confidence: possible
score: |
  method.loop_caller.heat * (over <= rare ? 1.0 : 0.6)
message: "{{ plural(method.size - params.limit, 'byte') }} too big to inline into a loop"
evidence:
  - "{{ method.title }} has {{ method.size }} bytes of bytecode, and C2 inlines at most {{ params.limit }}"
  - it is called from a loop in {{ method.loop_caller.title }}
  - "{{ rare > 0 ? show(rare) + ' of its bytes only throw or handle exceptions' : '' }}"
fix: |-
  move {{ over <= rare ? "the code that throws or handles exceptions" : "a branch that seldom runs" }} into a method of its own
why: |
  C2 inlines a hot method of up to 325 bytes of bytecode (`FreqInlineSize`), counting bytes that
  never run. Past that the call stays, and so do the objects that inlining would have kept off the
  heap. That costs about 3 ns a call (benchmark `too-big-to-inline`), which matters only for a
  cheap body. The limit of 35 bytes for methods that are not hot costs nothing
  once C2 has compiled the loop.

  To see whether it happens, look for "hot method too big" with
  `-XX:+UnlockDiagnosticVMOptions -XX:+PrintInlining`.
ignore_when: |
  The method does much more than a few nanoseconds of work, or the loop is not hot.
tests:
  - {scan: [testdata/past-inlining-limit.jar], sources: testdata/past-inlining-limit, says: [the code that throws]}
