id: initialiser-cycle
title: Classes that initialise each other can deadlock
on: class
tags: [init, threads]
let:
  cycle: class.initialiser.cycle
  other: cycle[0].class
when: size(cycle) > 0
severity: |
  class.initialiser.cycle_in_use ? "warning" : "note"
confidence: possible
score: 1.0 / double(size(cycle))
at: cycle[0]
message: "{{ class.simple_name }} and {{ other.simple_name }} initialise each other, so two threads can deadlock"
evidence:
  - "{{ cycle[0].title }}"
  - "{{ cycle.slice(1, size(cycle)).map(need, need.title).join('; ') }}"
fix: |-
  move the static fields of {{ class.simple_name }} that need {{ other.simple_name }} to a class of their own, or use {{ class.simple_name }} once before any thread starts
why: |
  A thread that initialises a class holds that class until its static initialiser ends. If one thread
  starts with `A`, which needs `B`, while another starts with `B`, which needs `A`, both wait for ever.
  A class always needs its superclass, so a constant that holds an instance of a subclass is enough.

  It hangs JDK 8 to 25 alike, and only now and then. Thread dumps show the threads as runnable, and
  `findDeadlockedThreads` sees nothing. With one thread there is no hang, but one of the classes sees
  the other's fields before they are set.

  A cycle is a warning if the scanned code can use either of two of its classes first, and a note if
  only the users of a public class can, or only a `new` of the subclass, which seldom comes first.
ignore_when: |
  One of the classes is always used before a second thread can use another.
tests:
  - {scan: [testdata/initialiser-cycle.jar], sources: testdata/initialiser-cycle, says: [needs its supertype]}
