id: no-bulk-write
title: An OutputStream can write only byte by byte
on: method
tags: [io]
let:
  # It hands on each byte as it is, without a look at it.
  passes_on: |
    method.calls.exists(c, c.name in ["write", "writeByte", "put"] && c.args.exists(a, (a.kind == "parameter" ? [a] : a.operands)
      .exists(b, b.kind == "parameter" && b.used_by.all(op, op.startsWith("invoke") || op == "i2b"))))
  # Its users call such methods as writeInt, and perhaps never write in bulk.
  formats: class.methods.exists(m, m.is_public && m.name.matches("^(write[A-Z]|put|print)"))
when: |
  method.name == "write" && method.descriptor == "(I)V" && !class.is_abstract
    && class.superclasses.exists(c, c.name == "java.io.OutputStream")
    && class.superclasses.all(c, c.name in ["java.io.FilterOutputStream", "java.io.OutputStream", "java.lang.Object"]
      || c.scanned && !c.methods.exists(m, m.name == "write" && m.descriptor == "([BII)V"))
    && method.calls.exists(c, !c.site.throws)
severity: 'passes_on && !formats && method.purpose == "" ? "warning" : "note"'
score: 0.3
message: "{{ class.simple_name }} has no write(byte[], int, int), so each bulk write calls write(int) for every byte"
fix: override write(byte[], int, int)
why: |
  The version that OutputStream and FilterOutputStream give is a loop around `write(int)`, and a
  BufferedOutputStream on top does not help. Writing 4 KiB through a filter took 55 µs, against 51 ns in
  one piece (JDK 25, benchmark `no-bulk-write`).

  It is a warning if the bytes are only handed on. It is a note if the stream looks at each, has methods
  such as `writeInt` for its users, or serves a console, diagnostics or tests.
ignore_when: The stream carries little data, or must work on each byte anyway.
tests:
  - {scan: [testdata/cases.jar], sources: testdata/cases}
