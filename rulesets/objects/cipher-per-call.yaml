id: cipher-per-call
title: A Cipher is looked up for each use
on: call
tags: [objects, allocation]
when: |
  call.owner == "javax.crypto.Cipher" && call.name == "getInstance" && call.args.size() > 0 && call.args[0].is_constant
    && site.repeats && !call.result.stored && !call.result.returned
severity: note
score: site.heat
message: Cipher.getInstance searches the providers on every call
evidence: ["{{ site.repetition }}"]
fix: keep one Cipher for each thread, never a shared one, and call init for each use
why: |
  Encrypting one AES block with a new Cipher took 1.2 µs and 3.9 KB, 39 times as long as with a kept
  one (JDK 25, benchmark `cipher-per-call`).
ignore_when: Each use encrypts many kilobytes, or keys must not linger in memory.
tests:
  - {scan: [testdata/cases.jar], sources: testdata/cases}
