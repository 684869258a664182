id: boxed-accumulator
title: A loop counts or sums in a box
on: call
tags: [objects, allocation]
when: |
  call.owner in ["java.lang.Long", "java.lang.Integer", "java.lang.Double", "java.lang.Float"]
    && call.name == "valueOf" && site.loop_depth > 0 && !site.cold
    && call.args.size() > 0 && call.args[0].operands.exists(o, has(o.call) && o.call.name.endsWith("Value")
      && o.call.receiver.sources.exists(s, s.id == call.result.id)
      && !o.call.receiver.sources.exists(s, s.kind == "null"))
    && !call.result.passed_to.exists(c, c.site.loop_depth > 0)
    && !site.innermost_loop.conditions.exists(c, has(c.number) && c.number > 0 && c.number <= 128)
# Beside other work, a box is a small part of a turn.
severity: |
  site.always && site.extent in ["input", "elements", "argument", "many"] && method.purpose == ""
    && site.innermost_loop.calls.all(c, c.owner.matches(r"^java\.(lang|util)\.") || has(c.target) && c.target.size <= 35)
    ? "warning" : "note"
score: site.heat
message: each turn unboxes a {{ call.class.simple_name }} and boxes the result
evidence: ["{{ site.repetition }}"]
fix: declare the variable as a primitive
why: |
  Outside -128 to 127 each result is a new object. Summing into a `Long` took 5.1 times as long, with
  24 bytes of garbage a turn (JDK 25, benchmark `boxed-accumulator`).

  It is a warning if each turn does it and little else, and the loop runs through an argument, an array or an input.
ignore_when: The values stay between -128 and 127, whose boxes are cached.
tests:
  - {scan: [testdata/cases.jar], sources: testdata/cases}
