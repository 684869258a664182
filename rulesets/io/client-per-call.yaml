id: client-per-call
title: An HTTP client is built for one use
on: call
tags: [io, threads]
when: |
  call.owner in ["java.net.http.HttpClient", "java.net.http.HttpClient$Builder", "okhttp3.OkHttpClient",
      "org.apache.http.impl.client.HttpClients", "org.apache.http.impl.client.HttpClientBuilder",
      "org.apache.hc.client5.http.impl.classic.HttpClients", "org.apache.hc.client5.http.impl.classic.HttpClientBuilder"]
    && call.name in ["newHttpClient", "build", "<init>", "createDefault", "createSystem"]
    && call.result.kind != "this" && !site.cold && !call.result.stored && !call.result.returned
severity: 'site.repeats ? "warning" : "note"'
score: site.heat
message: "{{ call.title }} starts without connections on every call"
evidence: ["{{ site.repetition }}"]
fix: build one client, and share it
why: |
  A client owns a pool of connections, and often threads. Making and closing the JDK's took 280 µs
  before any connection or TLS handshake (JDK 25, benchmark `client-per-call`).
ignore_when: The method runs rarely, or each use needs other credentials.
tests:
  - {scan: [testdata/cases.jar], sources: testdata/cases}
