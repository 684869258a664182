id: enum-values-in-loop
title: values() copies an enum's constants on every pass
on: call
tags: [jit, allocation]
params: {least_constants: 4}
let:
  known: call.class.kind == "enum"
  only_counted: call.result.used_by.all(op, op == "arraylength")
when: |
  call.name == "values" && call.kind == "static" && call.descriptor.startsWith("()[")
    && call.result.type.name == call.owner + "[]" && site.repeats
    && (!known || call.class.enum_constants >= params.least_constants)
    && !only_counted && !call.result.stored && !call.result.returned
severity: note
confidence: likely
score: |
  site.heat * (known ? math.least(1.0, 0.5 + double(call.class.enum_constants) / 100.0) : 0.5)
group: "{{ call.owner }}"
message: "{{ call.title }}() copies {{ known ? plural(call.class.enum_constants, 'constant') : 'an array' }} each time"
evidence:
  - "{{ site.repetition }}"
fix: keep the array in a private static final field, and read that
why: |
  `values()` returns a fresh copy of the array of constants, so that callers cannot change it. The
  JIT rarely removes the copy. Looking a constant up by index takes 5 times as long as with a kept
  array when there are 32, and allocates 144 bytes; both grow with the number of constants
  (benchmark `enum-values-per-call`). Kotlin's `entries` does not copy.
ignore_when: |
  The enum is small and the rest of the loop does far more work, or the code changes the array.
tests:
  - {scan: [testdata/enum-values-in-loop.jar], sources: testdata/enum-values-in-loop, says: [copies 5 constants]}
  - {scan: [testdata/enum-values-in-loop.ecj.jar], sources: testdata/enum-values-in-loop.ecj}
  - {scan: [testdata/enum-values-in-loop.scala.jar], sources: testdata/enum-values-in-loop.scala}
