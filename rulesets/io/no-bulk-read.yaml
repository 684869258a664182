id: no-bulk-read
title: An InputStream can read only byte by byte
on: method
tags: [io]
when: |
  method.name == "read" && method.descriptor == "()I" && !class.is_abstract
    && class.superclasses.exists(c, c.name == "java.io.InputStream")
    && class.superclasses.all(c, c.name in ["java.io.InputStream", "java.lang.Object"]
      || c.scanned && !c.methods.exists(m, m.name == "read" && m.descriptor == "([BII)I"))
    && (method.calls.exists(c, !c.site.throws) || method.accesses.exists(a, a.is_write))
severity: 'method.calls.exists(c, c.name.matches("^(read|get$)") && c.site.always) ? "warning" : "note"'
score: 0.3
message: "{{ class.simple_name }} has no read(byte[], int, int), so each bulk read calls read() for every byte"
fix: override read(byte[], int, int)
why: |
  InputStream's own version is a loop around `read()`, and a BufferedInputStream on top does not
  help. Reading 4 KiB through a wrapper took 42 µs, against 31 ns in one piece (JDK 25, benchmark `no-bulk-read`).
ignore_when: The stream carries little data, or must work on each byte anyway.
tests:
  - {scan: [testdata/cases.jar], sources: testdata/cases}
