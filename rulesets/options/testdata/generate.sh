#!/bin/sh
# Records the headers of two JVMs that choose their own collector and heap. JDK N is $JDKS/N.
set -eu
cd "$(dirname "$0")"
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT
echo 'class Idle { public static void main(String[] args) { System.gc(); } }' >"$work/Idle.java"
"$JDKS/8/bin/javac" "$work/Idle.java"
"$JDKS/8/bin/java" -Xloggc:"$work/gc.log" -XX:+PrintGCDetails -XX:+PrintGCDateStamps -cp "$work" Idle
sed 's/ by "[^"]*"//' "$work/gc.log" >default-8.log
"$JDKS/21/bin/java" -XX:ActiveProcessorCount=2 -Xlog:gc,gc+init -cp "$work" Idle >two-cpus-21.log
