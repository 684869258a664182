id: first-initialised-in-loop
title: A class with a big initialiser is first used inside a loop
on: class
tags: [init]
params: {least_size: 2000, long_loop: 10000}
let:
  users: class.initialiser.triggers.filter(s, !s.exceptional)
  long_loops: class.initialiser.methods.map(m, m.loops.filter(l, has(l.turns) && l.turns >= params.long_loop)).flatten()
  big: class.initialiser.size >= params.least_size
when: |
  class.initialiser.size > 0 && size(users) > 0 && users.all(s, s.in_loop) && (big || size(long_loops) > 0)
severity: note
confidence: possible
score: 0.3 * users[0].heat
at: users[0]
message: "{{ class.simple_name }} is initialised inside a loop"
evidence:
  - "{{ size(users) == 1 ? 'this is its only use' : 'all ' + show(size(users)) + ' of its uses are in loops' }}, so one turn waits for its initialiser"
  - "{{ big ? 'that runs ' + plural(class.initialiser.size, 'byte') + ' of bytecode in the interpreter' : '' }}"
  - "{{ size(long_loops) > 0 ? 'that runs a loop of ' + plural(long_loops[0].turns, 'turn') : '' }}"
fix: if no turn may be slow, use the class once during start-up
why: |
  A class is loaded, verified and initialised at its first use. If all its uses are in loops, one turn
  pays for that, often long after start-up, and compiled code that had never taken that path is thrown
  away and compiled again. A large initialiser takes a millisecond or more (benchmark `large-enum` shows the
  scale), once.
ignore_when: |
  One slow turn does not matter, or a warm-up run takes this path.
tests:
  - {scan: [testdata/first-initialised-in-loop.jar], sources: testdata/first-initialised-in-loop}
