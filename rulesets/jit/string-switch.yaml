id: string-switch
title: A switch on strings runs in a loop
on: switch
tags: [jit, strings]
params: {least_cases: 2}
when: |
  switch.kind == "string" && site.repeats && switch.cases >= params.least_cases
severity: note
confidence: likely
score: |
  site.heat * (switch.collisions > 0 ? 1.0 : 0.8)
message: "{{ plural(switch.cases, 'string case') }}, {{ site.in_loop ? 'in a loop' : 'called from a loop' }}"
evidence:
  - "{{ site.repetition }}"
  - each pass calls hashCode, which reads a new string in full, and then equals; that is a few nanoseconds more than a switch on an enum
  - "{{ switch.collisions > 0 ? plural(switch.collisions, 'label') + ' with the hash code of another can cost one more equals each' : '' }}"
  - "{{ switch.value.invariant ? 'the string is the same on every turn' : '' }}"
fix: |-
  {{ switch.value.invariant ? "decide once, before the loop"
     : "keep the switch, unless the same strings come back often: then turn each into an enum once, where it is read" }}
why: |
  A `switch` on a string compiles to `hashCode()`, a switch on the hash, and `equals()` for each
  label with that hash. It is fast: with 4 cases it takes about 3 ns more than a switch on an enum,
  and with 32 the same time (benchmarks `string-switch` and `wide-string-switch`).

  Do not replace it with a `HashMap`, with `Enum.valueOf` on each pass or with a long chain of
  `equals`, none of which is faster. Only not looking at the string again is.
ignore_when: |
  Each string is seen once, as in a parser, or a few nanoseconds a pass do not matter.
tests:
  - {scan: [testdata/string-switch.jar], sources: testdata/string-switch, says: [3 string cases, 1 label with the hash code, decide once]}
  - {scan: [testdata/string-switch.ecj.jar], sources: testdata/string-switch.ecj, says: [3 string cases]}
  - {scan: [testdata/string-switch.kotlin.jar], sources: testdata/string-switch.kotlin, says: [3 string cases]}
