version: 1
rules: [jvm-rules]
include: [com.acme]
fail-on: warning
