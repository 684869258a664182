id: exception-as-control-flow
title: A failed parse is an expected outcome
on: call
tags: [objects, exceptions]
when: |
  call.name in ["parseInt", "parseLong", "parseDouble", "parseFloat", "valueOf", "fromString"]
    && call.kind == "static" && call.descriptor.startsWith("(Ljava/lang/String;")
    && site.handlers.exists(h,
      h.catches in ["java.lang.NumberFormatException", "java.lang.IllegalArgumentException"]
        && !h.site.throws && h.calls.all(c, c.name.matches("^(parse|valueOf$)")))
    && site.repeats && (site.always || site.handlers.exists(h, h.calls.size() > 0) || method.descriptor.endsWith("Z") || site.scales)
severity: note
confidence: possible
score: site.heat
message: "each text that {{ call.title }} rejects costs an exception, which is then ignored"
evidence: ["{{ site.repetition }}"]
fix: look at the text first, if it is often not valid
possible_cause_of: [exception-storm]
why: |
  An exception records the stack. A failed `parseInt` took 350 ns and 890 bytes on a shallow stack,
  200 times as long as testing the first character (JDK 25, benchmark `exception-as-control-flow`).
ignore_when: Failures are rare. A JFR recording counts exceptions.
tests:
  - {scan: [testdata/cases.jar], sources: testdata/cases}
