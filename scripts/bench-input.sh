#!/usr/bin/env bash
# Makes one of the benchmarks' inputs in the working folder.
set -euo pipefail
demo=$(dirname "$0")/../testdata/demo
jdk=$JDKS/21/bin

# long_log BYTES OPTION... records the demo, then repeats its collections with
# later times and numbers until they make one run of that size.
long_log() {
  local bytes=$1
  shift
  "$jdk/java" "$@" '-Xlog:gc*,safepoint:file=seed.log:uptime,level,tags:filecount=0' -jar "$demo/app.jar" 6000 >&2
  perl -e '
    my @lines = grep { !/heap,exit/ } <STDIN>;
    my ($seconds) = $lines[-1] =~ /^\[(\d+)/;
    my ($collections) = sort { $b <=> $a } map { /GC\((\d+)\)/ } @lines;
    for (my ($turn, $size) = (0, 0); $size < $ARGV[0]; $turn++) {
      for (@lines) {
        my $line = s/^\[(\d+)/"[" . ($1 + $turn * ($seconds + 1))/er =~ s/GC\((\d+)\)/"GC(" . ($1 + $turn * ($collections + 1)) . ")"/er;
        $size += length $line;
        print $line;
      }
      shift @lines while $lines[0] !~ /GC\(/;
    }' "$bytes" <seed.log
  rm seed.log
}

case $1 in
g1.log) long_log 100000000 -XX:+UseG1GC -Xmx256m >"$1" ;;
g1-1GB.log) long_log 1000000000 -XX:+UseG1GC -Xmx256m >"$1" ;;
zgc.log) long_log 100000000 -XX:+UseZGC -XX:+ZGenerational -Xmx256m >"$1" ;;
cms.log)
  # A tiny young generation gives thousands of pauses a second.
  "$JDKS/8/bin/javac" -d . "$(dirname "$0")/../rulesets/gc/testdata/Shop.java"
  "$JDKS/8/bin/java" -XX:+UseConcMarkSweepGC -Xmx128m -Xmn512k -Xloggc:"$1" -XX:+PrintGCDetails -XX:+PrintGCDateStamps \
    -XX:+PrintTenuringDistribution -XX:+PrintGCApplicationStoppedTime Shop requests=100000000 catalogMb=4 &
  while sleep 1 && kill -0 $! && (($(wc -c <"$1") < 100000000)); do :; done
  kill $!
  wait
  ;;
g1.log.gz) gzip -k g1.log ;;
docker.log) sed 's/"/\\"/g; s/>/\\u003e/g; s/.*/{"log":"&\\n","stream":"stdout","time":"2026-01-01T00:00:00.000000000Z"}/' g1.log >"$1" ;;
*-logs)
  # Each has durations of its own, or they would be taken for copies of one run.
  mkdir "$1"
  perl -0777 -ne '
    BEGIN { $folder = shift; srand 1 }
    for my $pod (1 .. $folder) {
      open my $log, ">", "$folder/pod-$pod-gc.log" or die;
      print $log s/\d\d(?=ms$)/sprintf "%02d", rand 100/gemr;
    }' "$1" "$demo/gc.log"
  ;;
fat.jar)
  mkdir -p fat/BOOT-INF/{classes,lib}
  unzip -q /usr/share/java/h2.jar 'org/*' -d fat/BOOT-INF/classes
  cp /usr/share/java/{lucene-*[0-9],jackson-*[0-9],scala-library,rhino}.jar fat/BOOT-INF/lib
  "$jdk/jar" --create --no-compress --file "$1" -C fat .
  ;;
*-rules.yaml)
  # One in ten has a pattern, which is tried on every call.
  for i in $(seq "${1%%-*}"); do
    when="call.owner == 'com.acme.Api$i' && site.loop_depth > 0"
    if ((i % 10 == 0)); then when="call.name.startsWith('legacy$i') && site.loop_depth > 0"; fi
    printf -- '---\nid: team-%d\non: call\nwhen: "%s"\nmessage: "slow in {{ method.name }}"\n' "$i" "$when"
  done >"$1"
  ;;
baseline.yaml) jvmadvise scan /usr/share/java/scala-compiler.jar --write-baseline "$1" ;;
javadoc.jfr)
  # Also writes jit.xml.
  unzip -q "$JDKS/21/lib/jvm/lib/src.zip" 'java.base/*' -d src
  "$jdk/javadoc" -J-XX:StartFlightRecording=settings=profile,filename="$1",jdk.ExecutionSample#period=1ms \
    -J-XX:+UnlockDiagnosticVMOptions -J-XX:+LogCompilation -J-XX:LogFile=jit.xml \
    -quiet -Xdoclint:none --ignore-source-errors -d api --patch-module java.base=src/java.base src/java.base/java/util/*.java || test -s "$1"
  ;;
ten.jfr)
  # A chunk is known by the tick at which it begins.
  perl -0777 -ne '
    for my $turn (1 .. 10) {
      for (my $at = 0; $at < length; $at += unpack "q>", substr $_, $at + 8, 8) {
        substr($_, $at + 48, 8) = pack "q>", 1 + unpack "q>", substr $_, $at + 48, 8;
      }
      print;
    }' javadoc.jfr >"$1"
  ;;
ten-jits)
  mkdir "$1"
  for i in {1..10}; do sed "s/ process='/&$i/" jit.xml >"$1/$i.xml"; done
  ;;
*) exit 2 ;;
esac
