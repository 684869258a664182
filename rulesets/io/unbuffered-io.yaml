id: unbuffered-io
title: A loop makes a system call for each byte
on: call
tags: [io]
let:
  # DataInputStream and DataOutputStream pass each call straight on.
  streams: |
    call.receiver.origins.map(o, has(o.allocation) && o.allocation.args.size() > 0
      && o.allocation.type in ["java.io.DataInputStream", "java.io.DataOutputStream"]
      ? o.allocation.args[0].origins : [o]).flatten()
when: |
  call.name in ["read", "write", "readByte", "readUnsignedByte", "readShort", "readChar", "readInt", "readLong", "readFloat", "readDouble",
      "writeByte", "writeShort", "writeChar", "writeInt", "writeLong", "writeFloat", "writeDouble"]
    && call.owner.startsWith("java.io.") && call.descriptor.matches(r"^\((\)|[IJFD]\))")
    && site.in_loop && call.receiver.shared && !site.few_turns
    && !(site.loop_depth > 0 && site.innermost_loop.calls.exists(c, c.name == "flush"))
    && streams.size() > 0 && streams.all(s, s.type.name in ["java.io.FileInputStream", "java.io.FileOutputStream"]
      || has(s.call) && s.call.title in ["Files.newInputStream", "Files.newOutputStream", "Socket.getInputStream", "Socket.getOutputStream"])
# Padding is short, and so are most exchanges of single bytes on a socket.
severity: |
  site.always && !call.args.exists(a, a.is_constant) && !streams.exists(s, has(s.call) && s.call.owner == "java.net.Socket")
    ? "warning" : "note"
score: site.heat
message: each {{ call.name }} is a system call, since the stream has no buffer
evidence: ["{{ site.repetition }}"]
fix: 'wrap the stream in a Buffered{{ call.name.startsWith("read") ? "Input" : "Output" }}Stream'
why: |
  Without a buffer, reading a cached file by the byte took 40 times as long (benchmark
  `unbuffered-read`) and writing one 120 times (`unbuffered-write`), about half a microsecond a byte, on JDK 25.
ignore_when: Only a few bytes are read, and the rest must stay in the stream for another reader.
tests:
  - {scan: [testdata/cases.jar], sources: testdata/cases}
