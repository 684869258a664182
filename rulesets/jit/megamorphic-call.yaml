id: megamorphic-call
title: A call can meet too many classes to be inlined
on: call
tags: [jit, inlining, unproven]
# The weights of a logistic regression on HotSpot's own receiver profiles; see docs/code-analysis.md.
params:
  likely_from: 3.45
  # The called type: are its classes kinds of data, or choices of configuration?
  made_linked: 1.89          # its objects are parts of a structure
  type_tests: 1.2            # code asks which kind it has, so the kinds mix
  abstract_class: 1.17       # interfaces more often hide a choice
  made_statically: -1.73     # constants, of which a caller picks one
  made_conditionally: -0.84  # alternatives
  # The called method: is it for all kinds?
  trivial_targets: 1.72      # it asks for the kind
  targets: 1.66
  few_sites: 1.64            # all calls go through a few places
  throwing_target: -0.41     # some kinds refuse it, so the caller knows which it has
  # The call: how many objects pass it?
  shared_caller: 1.1         # one profile serves all subclasses of the calling class
  on_this: -1.23
  on_result: -1.14
  on_field: -0.69
let:
  called: call.class
  dispatch: call.dispatch
  receiver: call.receiver
  type_points: |
    params.made_linked * ratio(called.made_linked, called.made_linked + 10)
      + (called.scanned ? params.type_tests * ratio(called.type_tests, called.type_tests + 500) : 0.0)
      + (called.is_abstract && !called.is_interface ? params.abstract_class : 0.0)
      + params.made_statically * ratio(called.made_statically, called.instantiated)
      + params.made_conditionally * ratio(called.made_conditionally, called.instantiated)
  method_points: |
    params.targets * ratio(dispatch.targets, dispatch.targets + 5)
      + params.trivial_targets * ratio(dispatch.trivial_targets, dispatch.trivial_targets + 5)
      + params.few_sites * ratio(30, dispatch.sites + 30)
      + (dispatch.throwing_targets > 0 ? params.throwing_target : 0.0)
  call_points: |
    params.shared_caller * ratio(class.instantiated, class.instantiated + 5)
      + (receiver.kind == "this" ? params.on_this : 0.0)
      + (receiver.kind == "call" && receiver.call.class.scanned ? params.on_result : 0.0)
      + (receiver.kind == "field" ? params.on_field : 0.0)
  points: type_points + method_points + call_points
  likely: points >= params.likely_from
  # Short of that, only a call that repeats on a new object each time is worth a look.
  varies: site.repeats && !receiver.invariant && !(receiver.kind in ["this", "field"])
  measured: call.jit_megamorphic
  named: dispatch.names.distinct()
when: |
  call.binding == "open" && (measured
    || (called.scanned || call.traced) && dispatch.classes >= 3 && dispatch.targets >= 2
      && (varies || !site.cold && likely) && !call.jit_bound)
severity: note
confidence: |
  measured ? "measured" : likely ? "likely" : "possible"
score: |
  measured ? ratio(call.jit_count, call.jit_count + 10000) : math.greatest(0.0, points / 11.0 + (site.repeats ? 0.05 : 0.0))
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
  `possible` ones a fifth to a third. With a compilation log in the scan, findings are `measured`.
ignore_when: |
  The call is not hot, or its targets do much more work than the ten nanoseconds of the call.
tests:
  - {scan: [testdata/megamorphic-call.jar], sources: testdata/megamorphic-call, says: [Shape.area can meet 3 receivers, "Circle, Square, Triangle"]}
  - {scan: [../../profile/testdata/planted.jar, ../../profile/testdata/dispatch.xml.gz], findings: 2, says: [C2 saw]}
