version: 1
rules: [rules.yaml]
disable: [all]
enable: [acme]
include: [shop]
exclude: ["**.generated"]
jvm-options: -Xms256m -Xmx256m
jdk: 21
goal: latency
heap-limit: 1g
memory-limit: 2g
sla: p99<1s
classpath: []
libraries: false
source-root: []
baseline: baseline.yaml
min-severity: note
max-findings: 0
fail-on: warning
overrides:
  - {rule: acme-pause, severity: error, params: {most: 1ms}}
suppress:
  - {rule: acme-trim, class: shop.Cart, method: configured, reason: It is needed.}
