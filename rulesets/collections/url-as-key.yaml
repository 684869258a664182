id: url-as-key
title: A URL is the key of a hash map or set
on: call
tags: [collections, io]
when: |
  call.owner in ["java.util.Map", "java.util.HashMap", "java.util.LinkedHashMap", "java.util.Set", "java.util.HashSet",
      "java.util.LinkedHashSet", "java.util.concurrent.ConcurrentMap", "java.util.concurrent.ConcurrentHashMap"]
    && call.name in ["put", "putIfAbsent", "computeIfAbsent", "get", "containsKey", "add", "contains"]
    && call.args.size() > 0 && call.args[0].type.name == "java.net.URL" && site.repeats
severity: note
confidence: possible
score: site.heat
message: hashing a URL can wait for a name server
evidence: ["{{ site.repetition }}"]
fix: use a URI or a String as the key
why: |
  `URL.hashCode` and `equals` resolve the host name, and their documentation calls them blocking.
  The wait is the name server's, so there is no benchmark.
ignore_when: The URLs have no host, as with `file:` and `jar:file:`.
tests:
  - {scan: [testdata/cases.jar], sources: testdata/cases}
