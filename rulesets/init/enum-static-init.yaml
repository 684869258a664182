id: enum-static-init
title: An enum does real work when it is first used
on: class
tags: [init]
params:
  many_constants: 1000
  least_calls: 2
  long_loop: 10000
  # Each of these takes from tens of microseconds to milliseconds in a JVM that has not warmed up.
  costly:
    - java.lang.Class.forName
    - java.lang.Class.getConstructor
    - java.lang.Class.getDeclaredConstructor
    - java.lang.Class.getDeclaredField
    - java.lang.Class.getDeclaredMethod
    - java.lang.Class.getField
    - java.lang.Class.getMethod
    - java.security.MessageDigest.getInstance
    - java.text.DecimalFormat.<init>
    - java.text.MessageFormat.<init>
    - java.text.SimpleDateFormat.<init>
    - java.time.ZoneId.of
    - java.time.format.DateTimeFormatter.ofPattern
    - java.util.TimeZone.getTimeZone
    - java.util.regex.Pattern.compile
    - javax.crypto.Cipher.getInstance
    - kotlin.text.Regex.<init>
  # One of these is enough.
  slow:
    - com.fasterxml.jackson.databind.ObjectMapper.<init>
    - java.io.FileInputStream.<init>
    - java.io.FileReader.<init>
    - java.lang.Class.getResourceAsStream
    - java.lang.ClassLoader.getResourceAsStream
    - java.nio.file.Files.lines
    - java.nio.file.Files.newBufferedReader
    - java.nio.file.Files.newInputStream
    - java.nio.file.Files.readAllBytes
    - java.nio.file.Files.readAllLines
    - java.nio.file.Files.readString
    - java.util.ResourceBundle.getBundle
    - java.util.ServiceLoader.load
let:
  work: |
    class.initialiser.steps
      .filter(s, s.call.qualified_name in params.slow || s.times >= params.least_calls && s.call.qualified_name in params.costly)
      .sortBy(s, -s.times)
  long_loops: class.initialiser.methods.map(m, m.loops.filter(l, has(l.turns) && l.turns >= params.long_loop)).flatten()
  large: class.enum_constants >= params.many_constants
when: |
  class.kind == "enum" && (large || size(work) > 0 || size(long_loops) > 0)
severity: note
confidence: likely
score: |
  size(work) > 0 ? math.least(0.5, 0.1 + double(work[0].times) / 100.0) : 0.2
message: |-
  {{ class.simple_name }} {{ size(work) > 0 ? "calls " + work[0].call.title + " " + (work[0].times == 1 ? "at first use" : plural(work[0].times, "time"))
     : large ? "has " + plural(class.enum_constants, "constant") : "runs a long loop at first use" }}
evidence:
  - the first use of any constant builds all {{ class.enum_constants }}, and other threads that need the enum wait
  - "{{ size(work) > 0 ? work[0].call.title + ' is called in ' + work[0].call.site.title : '' }}"
  - "{{ size(long_loops) > 0 ? 'a loop of ' + plural(long_loops[0].turns, 'turn') + ' runs in ' + long_loops[0].site.title : '' }}"
fix: |-
  {{ size(work) + size(long_loops) > 0 ? "use the enum once during start-up, or do the work for each constant when it is first needed"
     : "use the enum once during start-up, or keep so long a list as data" }}
why: |
  All constants of an enum are built in its static initialiser, by the first thread that touches it,
  mostly in the interpreter. Ten plain constants take 0.04 ms; 1,000 take 1.3 ms on JDK 25 and
  9 ms on JDK 8 (benchmark `large-enum`). Compiling patterns, reflection and reading files add their
  own time for every constant, used or not.
ignore_when: |
  The enum is first used during start-up, and start-up time is not a concern.
tests:
  - {scan: [testdata/enum-static-init.jar], sources: testdata/enum-static-init, says: [calls Pattern.compile 3 times, a long loop]}
  - {scan: [testdata/enum-static-init.jar], params: {many_constants: 8}, findings: 4, says: [has 8 constants]}
  - {scan: [testdata/enum-static-init.kotlin.jar], sources: testdata/enum-static-init.kotlin}
