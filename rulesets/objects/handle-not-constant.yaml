id: handle-not-constant
title: A MethodHandle or VarHandle with a fixed target is not static final
on: call
tags: [objects, jit]
let:
  handle: call.receiver
when: |
  call.owner in ["java.lang.invoke.MethodHandle", "java.lang.invoke.VarHandle"]
    && call.name.matches("^(invoke$|invokeExact$|get|set|compareAnd|weakCompareAnd)")
    && has(handle.field) && !(handle.field.is_static && handle.field.is_final)
    && site.repeats && handle.origins.size() == 1
    && handle.origins.all(o, has(o.call) && o.call.name.matches("^find|VarHandle$")
      && o.call.args.all(a, a.is_constant || !(a.type.name in ["java.lang.String", "java.lang.Object"]))
      && o.call.args.size() > 0 && o.call.args[0].is_constant)
severity: note
score: site.heat
message: the JIT cannot inline through {{ handle.name }}, which is not static final
evidence: ["{{ site.repetition }}"]
fix: make the field static final
why: |
  The JIT treats only a static final field as a constant, and only a constant handle is inlined. In a
  final instance field, a MethodHandle took 2.5 times as long (benchmark `method-handle-not-constant`)
  and a VarHandle 6.9 times (`var-handle-not-constant`), 1 to 3 ns more, on JDK 25.
ignore_when: The target does far more work than the call.
tests:
  - {scan: [testdata/cases.jar], sources: testdata/cases}
