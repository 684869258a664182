id: initialiser-waits-for-thread
title: A static initialiser waits for threads that need its class
on: call
tags: [init, threads]
let:
  calls: "[call] + call.receiver.pipeline"
  runs_own_code: |
    calls.filter(c, c.args.exists(a, a.bodies.exists(b, b.class.name == class.name && b.is_static)))
  # A stream that is still a stream has not run yet.
  ends_parallel_stream: |
    call.owner.startsWith("java.util.stream.") && !call.result.type.name.startsWith("java.util.stream.")
      && calls.exists(c, c.name in ["parallel", "parallelStream"]) && !calls.exists(c, c.name == "sequential")
  awaits_task: |
    call.name in ["get", "join"] && size(call.args) == 0 && call.owner.startsWith("java.util.concurrent.")
      && runs_own_code.exists(c, c.name == "submit" || c.name.endsWith("Async"))
when: |
  method.name == "<clinit>" && call.kind in ["virtual", "interface"]
    && (ends_parallel_stream && size(runs_own_code) > 0 || awaits_task)
severity: warning
confidence: likely
score: "1.0"
message: "the initialiser of {{ class.simple_name }} waits for other threads to run its own lambda, and can hang"
evidence:
  - the code given to {{ runs_own_code[0].title }} is a static method of {{ class.simple_name }}, which no other thread may run until the initialiser ends
fix: |-
  {{ awaits_task ? "run the task on this thread" : "make the stream sequential" }}, or move the work to another class
why: |
  A lambda's body is a static method of the class that holds it, and a thread that calls it waits
  until that class is initialised. If the initialiser in turn waits for that thread, as a parallel
  stream or `Future.get` does, neither goes on. It hangs JDK 8 to 25 alike.
ignore_when: |
  Never. A parallel stream that is too short to be split hangs when its data grows.
tests:
  - {scan: [testdata/initialiser-waits-for-thread.jar], sources: testdata/initialiser-waits-for-thread}
