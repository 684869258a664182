id: unclosed-zlib
title: An Inflater or Deflater is never ended
on: allocation
tags: [memory, native]
let:
  codec: allocation.value
when: |
  allocation.type in ["java.util.zip.Inflater", "java.util.zip.Deflater"] && !site.cold
    && !codec.calls.exists(c, c.name in ["end", "close"])
    && codec.used_by.all(u, u.startsWith("invoke") || u.startsWith("if"))
    && codec.passed_to.all(c, c.owner.startsWith("java.util.zip.") && c.result.kind == "new")
severity: note
score: site.heat
message: nothing calls end on this {{ codec.type.simple_name }}, so its native memory waits for a collection
evidence: ["{{ site.repetition }}"]
fix: call end in a finally block; a stream does not end one that it was given
why: |
  zlib's state is outside the heap, so it does not hasten the collection that would free it. A
  Deflater held 90 KB of resident memory (JDK 25, benchmark `unclosed-zlib`).
ignore_when: Few are made between collections.
tests:
  - {scan: [testdata/cases.jar], sources: testdata/cases}
