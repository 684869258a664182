id: no-bulk-write
title: An OutputStream can write only byte by byte
on: class
tags: [io]
let:
  own: class.methods.filter(m, m.name == "write" && m.descriptor == "(I)V")
  # It hands on each byte as it is, without a look at it.
  passes_on: |
    own.all(write, write.calls.exists(c, c.name in ["write", "writeByte", "put"] && c.owner != "java.io.PrintStream"
      && c.args.exists(a, (a.kind == "parameter" ? [a] : a.operands)
        .exists(b, b.kind == "parameter" && b.used_by.all(op, op.startsWith("invoke") || op == "i2b")))))
  # Its users call write(int) or such methods as writeInt, and perhaps never write in bulk.
  formats: |
    class.methods.exists(m, m.is_public && m.name.matches("^(write.|put|print)"))
      || own.exists(write, write.callers.exists(c, has(c.call) && c.call.owner == class.name && c.method.class.name != class.name))
  place: (own + class.methods)[0]
when: |
  "java.io.OutputStream" in class.supertypes && !class.is_abstract
    && class.superclasses.all(c, c.name in ["java.io.FilterOutputStream", "java.io.OutputStream", "java.lang.Object"]
      || c.scanned && !c.methods.exists(m, m.name == "write" && m.descriptor == "([BII)V"))
    && (own.exists(write, write.calls.exists(c, !c.site.throws))
      || own.size() == 0 && class.superclass == "java.io.FilterOutputStream" && class.implementations == 1 && class.methods.size() > 0)
severity: 'passes_on && !formats && place.purpose == "" ? "warning" : "note"'
at: place
score: 0.3
message: "{{ class.simple_name }} has no write(byte[], int, int), so each bulk write calls write(int) for every byte"
fix: override write(byte[], int, int)
why: |
  The version that OutputStream and FilterOutputStream give is a loop around `write(int)`, and a
  BufferedOutputStream on top does not help. Writing 4 KiB through a filter took 55 µs, against 51 ns in
  one piece (JDK 25, benchmark `no-bulk-write`).

  It is a warning if the bytes are only handed on, as by a filter that overrides only `close`. It is a note if the
  stream looks at each, its users call `write(int)` or such methods as `writeInt`, or it serves a console, diagnostics or tests.
ignore_when: The stream carries little data, or must work on each byte anyway.
tests:
  - {scan: [testdata/cases.jar], sources: testdata/cases}
