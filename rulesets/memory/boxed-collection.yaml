id: boxed-collection
title: A large collection holds boxed numbers
on: call
tags: [memory, footprint]
params: {least_items: 100000}
let:
  holder: call.receiver
  # The width of each argument that is boxed here, or 0.
  widths: |
    call.args.map(a, !has(a.call) || a.call.name != "valueOf" || a.call.args.all(n, n.is_constant) ? 0
      : a.call.owner in ["java.lang.Long", "java.lang.Double"] ? 8
      : a.call.owner in ["java.lang.Integer", "java.lang.Float"] ? 4 : 0)
  hashed: '!call.owner.endsWith("List")'
  # A box takes 16 or 24 bytes, a slot 4 and a hash node 32. Open addressing is half full.
  saved_each: |
    hashed ? 40 + (widths[0] > 0 ? 8 : -8) + (widths.size() == 1 ? 0 : widths[1] > 0 ? 8 : -8) : 12 + widths[0]
  items: |
    math.greatest([0] + site.loops.map(l, has(l.turns) && holder.shared && site.always, l.turns)
      + holder.origins.map(o, has(o.allocation) && o.allocation.args.size() > 0 && has(o.allocation.args[0].number), o.allocation.args[0].number))
  seen: '"heap-too-small" in scan.found && has(holder.field) && site.repeats'
when: |
  call.owner in ["java.util.List", "java.util.ArrayList", "java.util.Set", "java.util.HashSet", "java.util.Map", "java.util.HashMap",
      "java.util.concurrent.ConcurrentHashMap"]
    && call.name in ["add", "put"] && call.args.size() == (call.name == "put" ? 2 : 1)
    && widths.exists(w, w > 0) && !site.exceptional && (seen || items >= params.least_items)
severity: '"heap-too-small" in scan.found && (items >= params.least_items || site.scales) ? "warning" : "note"'
confidence: 'items >= params.least_items ? "likely" : "possible"'
score: math.least(1.0, ratio(items * saved_each, 100 * MiB)) / 2.0 + site.heat / 2.0
message: '{{ holder.name == "" ? "a collection" : holder.name }} keeps each number in a box'
evidence:
  - a primitive collection would save about {{ saved_each }} bytes an item
  - '{{ items >= params.least_items ? "that is " + format_size(items * saved_each) + " for " + show(items) + " items" : "" }}'
  - '{{ "heap-too-small" in scan.found ? "the log shows a large live set, so this is a possible cause" : "" }}'
fix: use an array, or a primitive collection such as those of fastutil
possible_cause_of: [heap-too-small]
why: |
  An item of an `ArrayList<Integer>` took 20 bytes against 4 (benchmark `boxed-list`), and an entry of a
  `HashMap<Integer, Integer>` 72 against 16 (`boxed-map`), with compressed references. It is reported
  only when constants give the size, or a log shows a large live set.
ignore_when: A class histogram (`jcmd PID GC.class_histogram`) shows few boxes.
tests:
  - {scan: [testdata/cases.jar], sources: testdata/cases}
  - {scan: [testdata/cases.jar], says: [save about 16 bytes, save about 56 bytes, "15 MiB for 1,000,000 items"]}
  - {scan: [testdata/logged.jar, ../gc/testdata/parallel-tight.log.gz], sources: testdata/logged, says: [possible cause]}
  - {scan: [testdata/logged.jar], findings: 0}
