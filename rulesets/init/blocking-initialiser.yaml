id: blocking-initialiser
title: A static initialiser does I/O or waits
on: class
tags: [init, io]
params:
  # These wait for another machine.
  waits:
    - java.net.HttpURLConnection.getResponseCode
    - java.net.Socket.connect
    - java.net.http.HttpClient.send
    - java.sql.DriverManager.getConnection
    - javax.naming.InitialContext.lookup
    - javax.sql.DataSource.getConnection
  # These are quick on a healthy machine, or deliberate. Resources on the class path are left out:
  # an initialiser is the usual place to read them.
  delays:
    - java.io.FileInputStream.<init>
    - java.io.FileReader.<init>
    - java.io.RandomAccessFile.<init>
    - java.lang.Process.waitFor
    - java.lang.ProcessBuilder.start
    - java.lang.Runtime.exec
    - java.lang.Thread.sleep
    - java.net.InetAddress.getAllByName
    - java.net.InetAddress.getCanonicalHostName
    - java.net.InetAddress.getLocalHost
    - java.nio.file.Files.lines
    - java.nio.file.Files.newBufferedReader
    - java.nio.file.Files.newInputStream
    - java.nio.file.Files.readAllBytes
    - java.nio.file.Files.readAllLines
    - java.nio.file.Files.readString
    - java.nio.file.Files.walk
    - java.util.concurrent.TimeUnit.sleep
let:
  waits: class.initialiser.steps.filter(s, s.call.qualified_name in params.waits)
  # An enum that reads files is for enum-static-init.
  found: waits + class.initialiser.steps.filter(s, class.kind != "enum" && s.call.qualified_name in params.delays)
when: class.initialiser.size > 0 && size(found) > 0
severity: |
  size(waits) > 0 ? "warning" : "note"
confidence: likely
score: |
  size(waits) > 0 ? 0.5 : 0.2
message: "{{ class.simple_name }} calls {{ found[0].call.title }} while it is initialised"
at: |
  found[0].call.site.method.class.name == class.name ? found[0].call.site : class.initialiser.methods[0].start
evidence:
  - the call is in {{ found[0].call.site.title }}
  - every thread that needs the class waits for it, and if it throws, the class stays unusable until the JVM restarts
fix: make the call in an explicit step of start-up, or lazily in a method that can time out and try again
why: |
  A static initialiser runs at the first use of its class, on whichever thread that is, and all others
  that need the class wait with no timeout. A slow disk, name server or database then stops them all.
  If the call fails, each later use throws `NoClassDefFoundError`. The cost is that of the I/O, so no
  benchmark gives it.
ignore_when: |
  The class is first used during start-up, and the process should not start if the call fails.
tests:
  - {scan: [testdata/blocking-initialiser.jar], sources: testdata/blocking-initialiser, says: [Thread.sleep]}
