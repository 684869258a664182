id: concurrent-mode-failure
title: A full GC cut a CMS cycle short
on: run
tags: [gc, concurrent-mode-failure]
severity: error
confidence: measured
when: run.pauses.concurrent_mode_failures.count > 0
message: a full GC cut a CMS cycle short {{ plural(run.pauses.concurrent_mode_failures.count, "time") }}
