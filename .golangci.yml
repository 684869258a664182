version: "2"
linters:
  default: standard
  enable:
    - errorlint
    - gocritic
    - misspell
    - modernize
    - unconvert
    - unparam
    - usestdlibvars
  exclusions:
    presets:
      - std-error-handling
run:
  build-tags:
    - jvm
    - browser
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
