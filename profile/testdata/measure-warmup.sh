#!/usr/bin/env bash
# Times a short run without and with a cache of its start-up: the demo, and ecj compiling it.
# Needs JDK 21 and 25 in $JDKS/N, and Debian's ecj.
set -euo pipefail
demo=$(cd "$(dirname "$0")/../../testdata/demo" && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

# median COMMAND...: the middle of seven wall times, in milliseconds.
median() {
  for _ in 1 2 3 4 5 6 7; do
    local start=${EPOCHREALTIME/./}
    "$@" >/dev/null
    echo $(((${EPOCHREALTIME/./} - start) / 1000))
  done | sort -n | sed -n 4p
}

measure() {
  local name=$1 j21=$JDKS/21/bin/java j25=$JDKS/25/bin/java
  shift
  "$j21" -XX:ArchiveClassesAtExit=app.jsa "$@" >/dev/null
  "$j25" -XX:AOTCacheOutput=app.aot "$@" >/dev/null 2>&1
  echo "$name, JDK 21: $(median "$j21" "$@") ms, with a class archive $(median "$j21" -XX:SharedArchiveFile=app.jsa "$@") ms"
  echo "$name, JDK 25: $(median "$j25" "$@") ms, with an AOT cache $(median "$j25" -XX:AOTCache=app.aot "$@") ms"
}

measure demo -jar "$demo/app.jar" 5
measure ecj -cp /usr/share/java/eclipse-jdt-core.jar org.eclipse.jdt.internal.compiler.batch.Main \
  -17 -proc:none -nowarn -d none "$demo/src/main/java"
