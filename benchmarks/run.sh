#!/usr/bin/env bash
# Measures code patterns against their fixes; docs/code-costs.md has the method.
#
#   ON="8 17 25" benchmarks/run.sh concat-in-loop finalizer
#
# Without names it runs every case, and without ON it uses JDK 25. JDK N is $JDKS/N.
set -euo pipefail
cd "$(dirname "$0")"
libraries=$(printf ':/usr/share/java/%s.jar' jackson-core jackson-databind jackson-annotations h2)

# expand JDK FILE prints a case, or nothing if "// JDK FIRST to LAST" excludes it. A line
# that ends in "// times N" is repeated, with $N in it counting from 1.
expand() {
  awk -v jdk="$1" '
    /^\/\/ JDK [0-9]+ to / && (jdk < $3 || $5 != "latest" && jdk > $5) { exit }
    /\/\/ times [0-9]+$/ { for (i = 1; i <= $NF; i++) { line = $0; gsub(/\$N/, i, line); print line }; next }
    { print }' "$2"
}

for jdk in ${ON:-25}; do
  tools=${JDKS:?set JDKS to the folder that holds the JDKs}/$jdk/bin
  build=../bin/benchmarks/$jdk
  rm -rf "$build"
  mkdir -p "$build/src"
  for source in cases/*.java; do
    expand "$jdk" "$source" > "$build/src/${source#cases/}"
  done
  "$tools/javac" -nowarn -cp "${libraries#:}" -d "$build" ./*.java "$build"/src/*.java
  "$tools/java" -cp "$build$libraries" Launcher "$build" "$@"
done
