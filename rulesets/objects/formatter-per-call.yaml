id: formatter-per-call
title: A formatter with a constant pattern is built for each use
on: call
tags: [objects, allocation]
when: |
  call.owner in ["java.text.SimpleDateFormat", "java.text.DecimalFormat", "java.time.format.DateTimeFormatter"]
    && call.name in ["<init>", "ofPattern"] && call.args.size() > 0 && call.args[0].is_constant
    && call.result.kind != "this" && site.repeats
    && (!call.result.stored && !call.result.returned
      || call.result.used_by == ["invokestatic"] && call.result.passed_to.exists(c, c.name == "parse"))
severity: note
score: site.heat
message: "{{ call.title }} parses the same pattern on every call"
evidence: ["{{ site.repetition }}"]
fix: >-
  {{ call.name == "ofPattern" ? "keep it in a static final field"
  : "keep one for each thread; it is not thread-safe, so never share it" }}
why: |
  Against a kept formatter, a new SimpleDateFormat took 4.3 times as long (benchmark
  `date-format-per-call`), a new DecimalFormat 2.5 times (`decimal-format-per-call`), on JDK 25.
  A new DateTimeFormatter took 2.2 times as long on JDK 17; on 25 only 1.1 times, but it still made
  350 more bytes of garbage (`date-time-formatter-per-call`).
ignore_when: The default locale or time zone changes while the process runs.
tests:
  - {scan: [testdata/cases.jar], sources: testdata/cases}
