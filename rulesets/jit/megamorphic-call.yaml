id: megamorphic-call
title: A call can meet too many classes to be inlined
on: call
tags: [jit, inlining, unproven]
# The weights of a logistic regression on HotSpot's own receiver profiles; see docs/code-analysis.md.
params:
  likely_from: 2.9
  type_tests: 2.7       # code asks which kind it has, so the kinds mix
  trivial_targets: 1.2  # the method is such a question
  targets: 1.15
  abstract_class: 1.0   # interfaces more often hide a choice of configuration
  shared_caller: 1.5    # one profile serves all subclasses of the calling class
  on_this: -0.9
  on_result: -0.8
let:
  dispatch: call.dispatch
  receiver: call.receiver
  on_result: receiver.kind == "call" && receiver.call.class.scanned
  points: |
    (call.class.scanned ? params.type_tests * ratio(call.class.type_tests, call.class.type_tests + 500) : 0.0)
      + params.trivial_targets * ratio(dispatch.trivial_targets, dispatch.trivial_targets + 5)
      + params.targets * ratio(dispatch.targets, dispatch.targets + 5)
      + params.shared_caller * ratio(class.instantiated, class.instantiated + 5)
      + (call.class.is_abstract && !call.class.is_interface ? params.abstract_class : 0.0)
      + (receiver.kind == "this" ? params.on_this : 0.0)
      + (on_result ? params.on_result : 0.0)
  likely: points >= params.likely_from
  # Short of that, only a call that repeats on a new object each time is worth a look.
  varies: site.repeats && !receiver.invariant && !(receiver.kind in ["this", "field"])
  measured: call.jit_megamorphic
  named: dispatch.names.distinct()
when: |
  call.binding == "open" && (call.jit_megamorphic
    || (call.class.scanned || call.traced) && dispatch.classes >= 3 && dispatch.targets >= 2
      && (varies || likely && !site.cold) && !call.jit_bound)
severity: note
confidence: |
  measured ? "measured" : likely ? "likely" : "possible"
score: |
  measured ? ratio(call.jit_count, call.jit_count + 10000) : math.greatest(0.0, points / 8.0 + (site.repeats ? 0.05 : 0.0))
group: "{{ call.owner }}"
message: |-
  {{ call.title }} {{ measured ? "is megamorphic" : "can meet " + plural(dispatch.classes, "receiver") }}
evidence:
  - |-
    {{ measured ? "in " + plural(call.jit_count, "call") + " C2 saw " + call.jit_receivers.join(", ")
       : named.slice(0, math.least(size(named), 5)).join(", ") + (dispatch.classes > math.least(size(named), 5) ? " and others" : "")
         + " can reach it, with " + show(dispatch.targets) + " versions of the method" }}
  - "{{ site.repetition }}"
  - "{{ measured ? '' : 'a run may use fewer; to find out, add its log from -XX:+UnlockDiagnosticVMOptions -XX:+LogCompilation to the scan' }}"
fix: if it is hot, give the commonest class a call of its own behind instanceof, or group the objects by class
why: |
  C2 inlines a call that meets one or two classes, or one class nine times in ten. Otherwise it looks
  the target up on each call, and optimises nothing across it. With the classes in random order a call
  takes 0.3 ns for one class, 3.6 ns for two, and 11 to 12 ns for three or four (benchmark
  `megamorphic-call`).

  Bytecode shows which classes can reach a call, and not which do. The score tells kinds of data, such
  as the nodes of a tree, which mix at one call, from choices of configuration, of which a run makes
  one. Of the `likely` calls that turn out hot, a half to two thirds are megamorphic, and of the
  `possible` ones about a third. With a compilation log in the scan, findings are `measured`.
ignore_when: |
  The call is not hot, or its targets do much more work than the ten nanoseconds of the call.
tests:
  - {scan: [testdata/megamorphic-call.jar], sources: testdata/megamorphic-call, says: [Shape.area can meet 3 receivers, "Circle, Square, Triangle"]}
  - {scan: [../../profile/testdata/planted.jar, ../../profile/testdata/dispatch.xml.gz], findings: 2, says: [C2 saw]}
