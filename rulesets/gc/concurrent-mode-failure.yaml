id: concurrent-mode-failure
title: A full GC cut a CMS cycle short
on: run
tags: [gc, concurrent-mode-failure]
severity: error
confidence: measured
when: run.concurrent_mode_failures > 0
message: a full GC cut a CMS cycle short {{ plural(run.concurrent_mode_failures, "time") }}
