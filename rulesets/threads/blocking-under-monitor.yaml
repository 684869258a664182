id: blocking-under-monitor
title: Blocking under a monitor pins a virtual thread
on: call
tags: [threads]
params: {virtual_threads: false}
when: |
  call.name in ["sleep", "take", "await", "acquire", "join", "get", "accept", "connect", "send", "read", "readLine",
      "executeQuery", "executeUpdate"]
    && site.holds_lock && (!has(scan.jdk) || scan.jdk >= 21 && scan.jdk <= 23)
    && (params.virtual_threads || "pinned-virtual-thread" in scan.found || method.may_run_virtual) && !(has(class.release) && class.release > 23)
    && (call.title in ["Thread.sleep", "TimeUnit.sleep", "Thread.join", "BlockingQueue.take", "CountDownLatch.await", "Semaphore.acquire",
        "Future.get", "CompletableFuture.get", "CompletableFuture.join", "ServerSocket.accept", "Socket.connect", "HttpClient.send",
        "SocketChannel.read"]
      || call.owner.startsWith("java.sql.")
      || call.name == "read" && call.receiver.origins.exists(o, has(o.call) && o.call.title == "Socket.getInputStream"))
    && !site.cold
severity: 'has(scan.jdk) ? "warning" : "note"'
confidence: possible
score: site.heat
message: "{{ call.title }} blocks inside synchronized, which on JDK 21 to 23 also blocks a virtual thread's carrier"
evidence: ["{{ site.repetition }}"]
fix: use a ReentrantLock in place of synchronized, or move to JDK 24 or later
possible_cause_of: [pinned-virtual-thread]
why: |
  Before JEP 491 a virtual thread that holds a monitor cannot leave its carrier, and there is one
  carrier for each core. 40 sleepers on 2 carriers took 18 times as long on JDK 21, and no longer on 25
  (benchmark `pinned-virtual-thread`). It is reported if the scanned code starts virtual threads; set
  `virtual_threads` if a framework does.
ignore_when: Only platform threads run this code. JFR's `jdk.VirtualThreadPinned` event tells.
tests:
  - {scan: [testdata/cases.jar], sources: testdata/cases, jdk: 21, severity: warning}
  - {scan: [testdata/cases.jar], severity: note}
  - {scan: [testdata/cases.jar], jdk: 25, findings: 0}
  - {scan: [testdata/cases.javac8.jar], jdk: 21, findings: 0}
  - {scan: [testdata/cases.javac8.jar], jdk: 21, params: {virtual_threads: true}, findings: 1}
