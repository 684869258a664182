id: huge-method
title: A method is too big ever to be compiled
on: method
tags: [jit, inlining]
params:
  limit: 8000 # HotSpot's HugeMethodLimit
  parser_methods: ["specialStateTransition*", "jj*", "yy*", "CUP$*"] # by ANTLR, JavaCC, yacc and CUP
let:
  loops: size(method.loops)
  repeats: loops > 0 || method.called_from_loop
  # Most of it is the body of a loop over text or input.
  scans: loops == 1 && (method.loops[0].site.extent in ["elements", "input"] || method.loops[0].site.scales) && !method.runs_once
  generated: params.parser_methods.exists(pattern, method.name.like(pattern))
when: |
  method.size > params.limit && !method.sets_up && (repeats || !method.runs_once && method.branches > 0)
severity: |
  method.purpose == "" && (method.called_from_loop || scans) && !method.name.like("specialStateTransition*") ? "warning" : "note"
confidence: likely
score: |
  loops > 0 ? 0.5 + method.heat : method.heat
message: "{{ method.title }} has {{ method.size }} bytes of bytecode, so it is always interpreted"
evidence:
  - HotSpot compiles no method of more than {{ params.limit }} bytes
  - "{{ loops > 0 ? 'it holds ' + plural(loops, 'loop') : '' }}"
  - "{{ method.called_from_loop ? 'it is called from a loop in ' + method.loop_caller.title : '' }}"
fix: |-
  {{ generated ? "run with -XX:-DontCompileHugeMethods, since a parser generator wrote it" : "move parts of it into methods of their own" }}
why: |
  HotSpot does not compile a method of more than 8,000 bytes of bytecode, however hot it gets, and
  says nothing about it. A method of 8,405 bytes runs 5 times slower than its two halves
  (benchmark `huge-method`). Big switches in parsers and interpreters are the usual case.

  It is a warning if a loop calls the method, or its one loop runs through text or input, unless it is for
  configuration, diagnostics or a user interface.
ignore_when: |
  The method runs only a few times, or the JVM runs with `-XX:-DontCompileHugeMethods`.
tests:
  - {scan: [testdata/huge-method.jar], sources: testdata/huge-method, severity: warning}
