id: padded-instances
title: A few bytes of fields make each instance 8 bytes bigger
on: class
tags: [memory]
params: {least_padding: 6, most_size: 64}
let:
  kept: class.allocations.filter(a, a.site.in_loop && a.value.stored)
  spill: 8 - class.layout.size + class.layout.header + class.layout.fields
when: |
  (scan.goal == "footprint" || "heap-too-small" in scan.found) && has(class.layout)
    && class.layout.padding >= params.least_padding && class.layout.padding < 8
    && class.layout.size <= params.most_size && size(kept) > 0
severity: note
confidence: possible
score: 8.0 / double(class.layout.size)
message: "{{ class.layout.padding }} of the {{ class.layout.size }} bytes of each {{ class.simple_name }} are padding"
evidence:
  - "{{ class.layout.header }} bytes of header and {{ class.layout.fields }} of fields are rounded up to a multiple of 8"
  - instances are made in a loop and kept, in {{ kept[0].site.title }}
  - "{{ has(scan.jdk) && scan.jdk >= 25 && class.compact_layout.size < class.layout.size ? 'with -XX:+UseCompactObjectHeaders it takes ' + show(class.compact_layout.size) + ' bytes' : '' }}"
fix: drop or pack {{ plural(spill, 'byte') }} of fields, such as a flag into the bits of an int, to save 8 bytes an instance
why: |
  HotSpot rounds each object up to a multiple of 8 bytes, so one `boolean` too many can make a 24-byte
  object a third bigger. It orders fields itself: reordering them in the source changes nothing.
  The sizes given here equal those that JDK 11, 17 and 25 allocate for the classes of the H2 database.

  The rule runs only with `--goal footprint`, or when a log shows that live data fills the heap.
ignore_when: |
  The heap holds fewer than millions of these objects; `jcmd PID GC.class_histogram` tells.
tests:
  - {scan: [testdata/padded-instances.jar], sources: testdata/padded-instances, goal: footprint, says: [7 of the 32 bytes, 1 byte of fields]}
  - {scan: [testdata/padded-instances.jar], findings: 0}
