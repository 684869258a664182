id: hot-method-too-big
title: A hot method is too long to inline
on: compiled_call
tags: [profile, jit, inlining]
params:
  least_share: 0.02
  # Beyond this multiple of the limit, the call is a small part of the method's cost.
  most_excess: 2
let:
  sampled: has(call.callee.cpu_share) && profile.cpu.count >= 100
when: |
  call.failure == "hot method too big" && call.callee.own && has(call.callee_size)
    && call.callee_size <= params.most_excess * call.inline_limit && call.busiest
    && (!sampled || call.callee.cpu_share >= params.least_share)
severity: note
confidence: 'sampled ? "measured" : "likely"'
score: 'sampled ? call.callee.cpu_share : 0.5 * ratio(call.inline_limit, call.callee_size)'
at: call.callee
message: "{{ call.callee.name }} is too long to inline"
evidence:
  - "it has {{ call.callee_size }} bytes of bytecode, and C2 inlines up to {{ call.inline_limit }}"
  - 'C2 refused at {{ plural(call.alike, "hot call") }}, such as in {{ call.frame.name }}'
  - '{{ sampled ? "it has " + format_percent(call.callee.cpu_share) + " of the CPU samples" : "" }}'
fix: move its rare paths to a method of their own
why: |
  C2 counts all of a method's bytecode against `FreqInlineSize`, also what never runs. A call that
  stays costs a few nanoseconds, and its arguments escape, so they must be allocated. Where the
  usual path is a few instructions that made it 6 times slower, and with a busy body 1.4 times, on
  JDK 8, 17 and 25.
ignore_when: The method loops, or does much work for each call.
tests:
  - {scan: [../../profile/testdata/dispatch.xml.gz], findings: 1, says: [Oversize.convert, Oversize.total]}
  - {scan: [../../profile/testdata/console-25.txt.gz], findings: 1, says: [Oversize.convert]}
  - {scan: [../../profile/testdata/dispatch-8.xml.gz], findings: 0}
