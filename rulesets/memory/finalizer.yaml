id: finalizer
title: A class has a finalizer
on: method
tags: [memory]
params:
  per_operation: [java.io.InputStream, java.io.OutputStream, java.io.Reader, java.io.Writer, java.lang.CharSequence, java.util.Iterator,
    java.sql.Blob, java.sql.Clob, java.sql.ResultSet, java.sql.Statement]
  nouns: [Buffer, Memory, Cursor, Iterator, Statement, Transaction, Request, Response, Packet]
let:
  seen: '"long-reference-processing" in scan.found'
  per_operation: |
    class.supertypes.exists(t, t in params.per_operation)
      || class.simple_name.matches("(" + params.nouns.join("|") + ")(Impl)?$") && class.allocations.exists(a, !a.site.cold)
  loop_sites: |
    class.allocations.filter(a, a.site.in_loop && a.site.usual && !(a.site.extent in ["", "few"])
      && a.site.method.purpose == "" && a.site.method.class.name != class.name)
  # Finalization is most of the cost of a small object that no owner keeps.
  light: |
    class.supertypes.all(t, t == class.name || t.matches(r"^java\.(lang\.(Object|AutoCloseable)|io\.Closeable)$"))
      && !class.is_local && !class.is_abstract && class.methods.size() <= 5 && class.fields.size() <= 3
      && !class.methods.exists(m, m.is_native) && !class.fields.exists(f, f.type.scanned)
      && method.calls.all(c, c.owner == class.name || c.owner.startsWith("java.")) && class.allocations.all(a, !("putfield" in a.value.used_by))
  # It is there to tell of a missing close.
  reports: method.calls.exists(c, c.name in ["log", "warn", "warning", "error", "severe", "printStackTrace"]) || method.accesses.exists(a, a.name == "err")
  long_lived: |
    method.purpose != "" || class.simple_name.matches("(Session|Loader|Manager|Factory|Provider|Pool|Registry|Service|Server|Client|Connection|Context|Cache)(Impl)?$")
      || "java.lang.Thread" in class.supertypes
when: |
  method.name == "finalize" && method.descriptor == "()V" && !method.is_static && method.size > 1
    && (class.allocations.size() == 0 || class.implementations > 1 || class.allocations.exists(a, !a.site.runs_once))
severity: 'seen || (per_operation && !reports || light || loop_sites.size() > 0) && !long_lived ? "warning" : "note"'
score: '(seen ? 0.5 : 0.0) + math.greatest([0.1] + class.allocations.map(a, a.site.heat)) / 2.0'
message: every {{ class.simple_name }} is queued for finalization, and outlives a collection
evidence:
  - '{{ loop_sites.size() > 0 ? "instances are made in a loop in " + loop_sites[0].site.title : "" }}'
  - '{{ seen ? "the log shows long reference processing, so this is a possible cause" : "" }}'
fix: release the resource in close, with a Cleaner as the safety net, and delete finalize
possible_cause_of: [long-reference-processing]
why: |
  The JVM registers each instance when it is made, and keeps it until one thread has run its
  finalizer. Allocation alone took 17 times as long, with 40 more bytes (JDK 25, benchmark
  `finalizer`). An empty finalizer costs nothing. Finalization is deprecated for removal (JEP 421).

  It is a warning if instances are evidently many: streams, statements, buffers and other objects of one
  operation, classes that are made in a loop, and small objects that no field holds. For the rest, such as
  a pool, a client or a finalizer that reports leaks, it is a note unless a log shows long reference processing.
ignore_when: Only a few instances are ever made.
tests:
  - {scan: [testdata/cases.jar], sources: testdata/cases}
