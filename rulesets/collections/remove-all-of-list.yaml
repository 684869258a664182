id: remove-all-of-list
title: Set.removeAll is given a list
on: call
tags: [collections, quadratic]
let:
  list: call.args[0]
  # Such a set does not use AbstractSet's way.
  own_way: |
    call.receiver.type.name in ["java.util.EnumSet", "java.util.concurrent.ConcurrentSkipListSet"]
      || call.receiver.type.superclasses.exists(c, c.scanned && c.methods.exists(m, m.name == "removeAll"))
when: |
  call.name == "removeAll" && call.descriptor == "(Ljava/util/Collection;)Z"
    && "java.util.Set" in call.receiver.type.supertypes && !own_way
    && ("java.util.List" in list.type.supertypes
      || list.origins.size() > 0 && list.origins.all(o, "java.util.List" in o.type.supertypes))
    && !list.origins.exists(o, has(o.call) && o.call.name in ["asList", "of", "listOf", "singletonList"]
      && o.call.args.all(a, has(a.length) || a.type.kind != "array"))
    && !site.cold
severity: 'list.kind == "parameter" && !method.is_private && method.name != "<init>" && method.purpose == "" ? "warning" : "note"'
score: site.heat
message: removeAll searches the list for each item of the set, unless the set is the larger
evidence: ["{{ site.repetition }}"]
fix: call list.forEach(set::remove)
why: |
  `AbstractSet.removeAll` iterates over the smaller collection and asks the other, which for a list
  is a search. With 1,000 items in each it took 120 times as long (JDK 25, benchmark `remove-all-of-list`).

  It is a warning if a caller supplies the list, but not to a constructor or to code for configuration or diagnostics.
ignore_when: The set is always larger than the list, or both are small.
tests:
  - {scan: [testdata/cases.jar], sources: testdata/cases}
