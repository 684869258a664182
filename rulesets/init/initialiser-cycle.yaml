id: initialiser-cycle
title: Classes that initialise each other can deadlock
on: class
tags: [init, threads]
let:
  cycle: class.initialiser.cycle
  other: cycle[0].class
  entered: cycle.map(need, need.class.initialiser.first_uses).filter(uses, uses.size() > 0)
  raced: |
    entered.filter(uses, uses.exists(use, use.method.name in ["run", "call"] || use.method.is_lambda && use.method.descriptor.endsWith(")V")
      && use.method.callers.exists(c, c.method.calls.exists(start, start.name in ["start", "execute", "submit"]))))
  # There is little more to move than the cycle itself.
  brief: cycle.all(need, need.class.initialiser.size > 0 && need.class.initialiser.size <= 48)
when: size(cycle) > 0
severity: |
  class.initialiser.cycle_in_use && cycle.all(need, need.direct) && (raced.size() >= 2 || entered.size() >= 2 && brief) ? "warning" : "note"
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

  A cycle is a warning if the initialisers name each other directly, each of two classes can be the first to be
  used, and either threads use them or the initialisers are a few statements. A use does not count if its method
  already has an instance, nor does a `new` of the subclass, which seldom comes first.
ignore_when: |
  One of the classes is always used before a second thread can use another.
tests:
  - {scan: [testdata/initialiser-cycle.jar], sources: testdata/initialiser-cycle, says: [needs its supertype]}
  - {scan: [testdata/cases.jar], sources: testdata/cases}
