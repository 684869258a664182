#!/usr/bin/env bash
# Builds app.jar and records gc.log, with JDK 21 from $JDKS/21.
set -euo pipefail
cd "$(dirname "$0")"
jdk=${JDKS:?set JDKS to the folder that holds JDK 21}/21/bin
classes=$(mktemp -d)
trap 'rm -rf "$classes"' EXIT

"$jdk/javac" -g --release 21 -d "$classes" src/main/java/com/example/quotes/*.java
"$jdk/jar" --create --file app.jar --date 2026-01-01T00:00:00Z \
  --main-class com.example.quotes.Main -C "$classes" .
rm -f gc.log
"$jdk/java" -XX:+UseG1GC -Xms256m -Xmx256m -XX:ActiveProcessorCount=2 \
  '-Xlog:gc*,safepoint:file=gc.log:uptime,level,tags:filecount=0' -jar app.jar
# The example ruleset's fixture is the start of that log.
sed '/GC(3) /,$d' gc.log >../../examples/team/jvm-rules/testdata/gc.log
