id: no-bulk-read
title: An InputStream can read only byte by byte
on: method
tags: [io]
let:
  # It returns bytes as it gets them, from another stream or from a buffer.
  passes_on: |
    method.calls.exists(c, c.name.matches("^read") && c.receiver.type.name != "java.io.StringReader"
          && ("ireturn" in c.result.used_by || c.descriptor == "()I" && c.site.usual && c.site.loop_depth == 0)
        || c.name == "read" && c.receiver.kind == "this" && c.args.size() == 1
        || c.name == "get" && c.owner == "java.nio.ByteBuffer")
      || method.accesses.exists(a, a.value.type.name == "byte[]" && "baload" in a.value.used_by)
  # It looks for line ends, boundaries or escapes.
  inspects: |
    ([method] + method.calls.filter(c, c.receiver.kind == "this" && has(c.target) && c.descriptor == "()I").map(c, c.target))
      .exists(m, m.conditions.exists(v, has(v.number) && v.number >= 9 && v.number <= 126))
  # Its users call read() or such methods as readInt, and perhaps never read in bulk.
  parses: |
    class.methods.exists(m, m.is_public && m.name.matches("^(read[A-Z]|next[A-Z]|get[1-8])"))
      || method.callers.exists(c, has(c.call) && c.call.owner == class.name && c.method.class.name != class.name)
when: |
  method.name == "read" && method.descriptor == "()I" && !class.is_abstract
    && class.superclasses.exists(c, c.name == "java.io.InputStream")
    && class.superclasses.all(c, c.name in ["java.io.InputStream", "java.lang.Object"]
      || c.scanned && !c.methods.exists(m, m.name == "read" && m.descriptor == "([BII)I"))
    && (method.calls.exists(c, !c.site.throws) || method.accesses.exists(a, a.is_write))
severity: 'passes_on && !inspects && !parses && method.purpose == "" ? "warning" : "note"'
score: 0.3
message: "{{ class.simple_name }} has no read(byte[], int, int), so each bulk read calls read() for every byte"
fix: override read(byte[], int, int)
why: |
  InputStream's own version is a loop around `read()`, and a BufferedInputStream on top does not
  help. Reading 4 KiB through a wrapper took 42 µs, against 31 ns in one piece (JDK 25, benchmark `no-bulk-read`).

  It is a warning if the bytes come from another stream or a buffer. It is a note if the stream computes or inspects
  them, its users call `read()` or such methods as `readInt`, or it serves a console, diagnostics or tests.
ignore_when: The stream carries little data, or must work on each byte anyway.
tests:
  - {scan: [testdata/cases.jar], sources: testdata/cases}
