#!/usr/bin/env bash
# Records the logs of a permanent generation, with JDK 7 (conda-forge's openjdk=7) in $JDKS/7.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
unset JAVA_TOOL_OPTIONS _JAVA_OPTIONS
"$JDKS/7/bin/javac" -d . "$here/Plugins.java"

# record NAME CLASSES OPTION... keeps the log without the lines that describe the machine.
record() {
	"$JDKS/7/bin/java" "${@:3}" -Xloggc:gc.log -XX:+PrintGCDetails Plugins "$2" 1200
	sed 's/, built on .*//; /^Memory:/d' gc.log | gzip -9n >"$here/$1.log.gz"
}

record parallel-full 4000 -XX:+UseParallelGC -Xms128m -Xmx128m -XX:PermSize=8m -XX:MaxPermSize=24m
record g1-full 4000 -XX:+UseG1GC -Xms128m -Xmx128m -XX:PermSize=8m -XX:MaxPermSize=24m
record serial-small-heap 4000 -XX:+UseSerialGC -Xms18m -Xmx18m -Xmn8m -XX:PermSize=128m
record serial-churn 62000 -XX:+UseSerialGC -Xms512m -Xmx512m -XX:PermSize=68m -XX:MaxPermSize=68m
