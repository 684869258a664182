name: jvmadvise

on:
  pull_request:
  push:
    branches: [main]

permissions:
  contents: read
  security-events: write

jobs:
  scan:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: "21"
      - run: mvn --batch-mode compile
      # Name the repository that you take jvmadvise from, and a commit of it.
      - uses: OWNER/jvmadvise@COMMIT
        with:
          paths: |
            **/target/classes
