id: bytewise-copy
title: A loop copies a stream or an array byte by byte
on: call
tags: [io]
params:
  streams: [java.io.InputStream, java.io.Reader, java.io.DataInput, java.io.OutputStream, java.io.DataOutput]
let:
  others: site.innermost_loop.calls.filter(c, c.site.bci != site.bci && !c.site.throws)
  # The loop passes all that it reads, unchanged, to one sink.
  pumps: |
    call.name == "read" && others.size() == 1 && site.innermost_loop.counter == ""
      && site.innermost_loop.conditions.filter(c, !c.is_constant).size() == 1
      && others.all(c, c.name in ["write", "append"] && c.site.always && c.receiver.shared && c.args.size() == 1
        && c.args[0].operands.size() <= 1 && (c.args + c.args[0].operands).exists(a, a.sources.exists(s, s.id == call.result.id)))
  moves_array: |
    others.size() == 0 && site.innermost_loop.counter != "" && site.innermost_loop.conditions.size() <= 2
      && (call.args.size() == 0 ? call.result.used_by in [["i2b"], ["bastore"]]
        : call.args[0].kind == "element" && call.args[0].operands[0].type.name == "byte[]" && !call.args[0].operands[1].shared)
  # A stream of the program's own may have to work on each byte.
  own_stream: ([call] + others).exists(c, c.receiver.kind == "this" || c.receiver.origins.exists(o, o.type.scanned))
  short: method.title.matches(r"Key|Password|Cert|Resource|Header|Name|Set\.") || method.calls.exists(c, c.name == "getErrorStream" || c.owner == "java.lang.Process")
  # Other arrays often hold a number, a name or an address.
  contents: |
    method.size <= 80 && (method.descriptor.startsWith("([BII)") || method.name.matches("^(read|write)(Object|External)$")
      && method.accesses.exists(a, a.value.type.name == "byte[]"))
when: |
  call.name in ["read", "readByte", "write", "writeByte"] && site.loop_depth > 0 && call.descriptor in ["()I", "()B", "(I)V"]
    && call.class.supertypes.exists(t, t in params.streams) && site.always && call.receiver.shared && !site.cold && !site.few_turns
    && (pumps || moves_array) && !([call] + others).exists(c, has(c.receiver.device))
severity: |
  (pumps ? site.extent == "input" : site.extent != "few" && contents) && !own_stream && !short
    && method.purpose == "" && !method.runs_once ? "warning" : "note"
score: site.heat
message: |-
  each {{ call.name }} moves one {{ "java.io.Reader" in call.class.supertypes ? "character" : "byte" }}, where one call could move thousands
evidence: ["{{ site.repetition }}"]
fix: |-
  {{ pumps ? "copy through an array, or call transferTo" : call.args.size() == 0 ? "fill the array with readFully or readNBytes" : "write the array in one call" }}
why: |
  A buffer saves the system calls, but each call still checks its bounds, and most take a lock. Copying
  64 KiB from a buffered stream into memory took 460 times as long by the byte as through an array (JDK 25,
  benchmark `bytewise-copy`). A stream with no buffer is for `unbuffered-io`.

  It is a warning if the loop reads to the end, is a stream's bulk method, or serialises an object's array. It is a note
  for the program's own streams, for keys, names, resources and error pages, and in set-up code, diagnostics or samples.
ignore_when: There are only a few bytes.
tests:
  - {scan: [testdata/cases.jar], sources: testdata/cases}
