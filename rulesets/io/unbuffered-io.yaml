id: unbuffered-io
title: A loop makes a system call for each byte
on: call
tags: [io]
params:
  transfers: [read, write, readLine, readByte, readUnsignedByte, readShort, readUnsignedShort, readChar, readInt, readLong, readFloat, readDouble,
    writeByte, writeShort, writeChar, writeInt, writeLong, writeFloat, writeDouble]
  one_value: '^\((\)|[IJFD]\))'
let:
  device: call.receiver.device
  zlib: device.type.name.startsWith("java.util.") || has(device.call) && device.call.owner.startsWith("java.util.")
  others: site.innermost_loop.calls.filter(c, c.name.matches("^(read|write)") && c.receiver.id == call.receiver.id)
  drains: call.name == "read" && call.receiver.calls.exists(c, c.descriptor.contains("[B")) && site.innermost_loop.calls.size() == 1 && call.result.used_by.size() == 1
  # One warning does for a stream in a loop. Padding is short, and a loop that also moves blocks gains little.
  leads: |
    site.always && !call.args.exists(a, a.is_constant) && !drains && !others.exists(c, c.descriptor.contains("[B")
      || c.site.bci < site.bci && c.name in params.transfers && c.site.always && c.site.loop_depth >= site.loop_depth && !c.args.exists(a, a.is_constant))
  # Loops over the fields of a header or the bytes of a name are short; those that only move a table need not be.
  table: |
    call.name != "readLine" && site.extent != "few" && site.innermost_loop.counter != "" && !method.name.matches("(?i)string|utf|header|name")
      && site.innermost_loop.calls.size() == others.size()
      && (site.scales && site.extent in ["argument", "elements"] || site.loop_depth > 1 && call.name.matches("Int|Long|Float|Double"))
      && others.all(c, c.site.loop_depth == site.loop_depth)
  in_memory: has(device.allocation) && device.allocation.args.exists(a, a.type.name == "java.io.ByteArrayInputStream")
when: |
  call.name in params.transfers && call.owner.startsWith("java.") && call.descriptor.matches(params.one_value)
    && site.repeats && call.receiver.shared && !site.few_turns && has(call.receiver.device)
    && !call.receiver.called.exists(name, name in ["flush", "seek"])
# Most exchanges of single bytes on a socket are short.
severity: |
  site.loop_depth > 0 && (site.extent in ["input", "many"] || table) && leads && !in_memory
    && !call.receiver.passed_to.exists(c, c.site.loop_depth > 0) && !(has(device.call) && device.call.owner == "java.net.Socket")
    && [method, device.method].all(m, m.purpose in ["", "interaction"]) ? "warning" : "note"
score: site.heat
message: 'each {{ call.name }} is a {{ zlib ? "call into zlib" : "system call" }}, since the stream has no buffer'
evidence:
  - "{{ site.repetition }}"
  - '{{ device.method.title == method.title ? "" : "the stream comes from " + device.method.title }}'
fix: |-
  {{ device.type.simple_name == "RandomAccessFile" ? "move whole blocks through a ByteBuffer, or use a buffered stream"
    : "wrap the stream in a Buffered" + (call.name.startsWith("read") ? "Input" : "Output") + "Stream" }}
why: |
  Without a buffer, reading a cached file by the byte took 40 times as long (benchmark
  `unbuffered-read`) and writing one 120 times (`unbuffered-write`), about half a microsecond a byte.
  `RandomAccessFile.readInt` took 410 times as long as a block (benchmark `random-access-ints`), and
  gzip by the byte 8.2 times (benchmark `unbuffered-inflate`), all on JDK 25. A DataInputStream or
  DataOutputStream adds no buffer. The stream is followed through fields, and to what callers pass.

  It is a warning, once for a stream and a loop, if the loop reads to the end, makes 1,000 turns or only moves
  a table. It is a note for a socket, an array in memory, padding, a name or a header, beside block transfers, and in
  configuration, diagnostics or samples.
ignore_when: Only a few bytes are read, and the rest must stay in the stream for another reader.
tests:
  - {scan: [testdata/cases.jar], sources: testdata/cases}
