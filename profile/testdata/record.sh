#!/usr/bin/env bash
# Builds planted.jar and records the fixtures of package profile and of rulesets/profile.
# Needs JDK 8, 11, 17, 21 and 25 in $JDKS/N, perf, and Debian's libhdrhistogram-java.
# With arguments, it runs only the functions that they name.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
cp /usr/share/java/hdrhistogram.jar .
jitlog=(-XX:+UnlockDiagnosticVMOptions -XX:+LogCompilation)
# Compiling only our own code, as soon as it is due, keeps a log small and alike each time.
only=(-Xbatch -XX:CompileCommand=quiet '-XX:CompileCommand=compileonly,planted.*::*')

keep() { for file; do gzip -9n <"$file" >"$here/$file.gz"; done; }

# run JDK WORKLOADS MILLISECONDS OPTION...
run() { "$JDKS/$1/bin/java" "${@:4}" -cp planted.jar:hdrhistogram.jar planted.Planted "$2" "$3"; }

# record NAME JDK WORKLOADS MILLISECONDS OPTION...
record() {
  # Only JDK 25 can hold the number of exception events down.
  sed "$([ "$2" -ge 25 ] || echo /JavaExceptionThrow/d)" "$here/events.jfc" >events.jfc
  run "${@:2}" "-XX:StartFlightRecording=settings=events.jfc,filename=$1.jfr" >/dev/null
  keep "$1.jfr"
}

# compilations NAME JDK WORKLOADS MILLISECONDS OPTION...
compilations() {
  run "${@:2}" "${jitlog[@]}" "${only[@]}" "-XX:LogFile=$1.xml" >/dev/null
  sed -i '/^<properties>/,/^<\/properties>/d; /^<thread_logfile/d' "$1.xml"
  keep "$1.xml"
}

jar() {
  "$JDKS/17/bin/javac" -nowarn --release 8 -g -cp hdrhistogram.jar -d classes "$here"/planted/*.java
  "$JDKS/17/bin/jar" --create --no-manifest --file "$here/planted.jar" --date 2026-01-01T00:00:00Z -C classes .
  # Another build, in which one method has changed and moved.
  sed 's/^    static long mixed.*/\n& Planted.sum++;/' "$here/planted/Dispatch.java" >Dispatch.java
  "$JDKS/17/bin/javac" -nowarn --release 8 -g -cp classes -d other Dispatch.java
  "$JDKS/17/bin/jar" --create --no-manifest --file "$here/other-build.jar" --date 2026-01-01T00:00:00Z -C other .
}

recordings() {
  record steady 21 Steady 3000 -XX:+UnlockDiagnosticVMOptions -XX:+DebugNonSafepoints
  record dispatch 17 Dispatch,Oversize,Regex 1200
  record allocation 21 Allocation 1000 -Xmx512m -Xmn400m -XX:+UseParallelGC -Xlog:gc*,safepoint:file=allocation.log -Dpassword=hunter2
  keep allocation.log
  record contention 11 'Contention,Contention$Parked' 1000
  record traps 17 Traps,Throwing 600 -Xbatch
  record throwing 25 Throwing 1000
  record pinning 21 Pinning 1000
  record leak 17 Leak 3000 -Xmx96m -XX:+UseSerialGC
  record code-cache 17 Regex 500 -Xbatch -XX:CompileThresholdScaling=0.01 -XX:ReservedCodeCacheSize=2500k -XX:-UseCodeCacheFlushing -XX:FlightRecorderOptions=stackdepth=3
}

collectors() {
  record cms 8 Retention 700 -Xmx96m -XX:+UseConcMarkSweepGC -Xloggc:cms.log -XX:+PrintGCDetails
  record g1 25 Retention 200 -Xmx96m -XX:+UseG1GC -Xlog:gc:file=g1.log
  record zgc 21 Retention 200 -Xmx96m -XX:+UseZGC -Xlog:gc:file=zgc.log
  keep cms.log g1.log zgc.log
}

compiler() {
  compilations dispatch 17 Dispatch,Oversize,LateClass 300 -Dpassword=hunter2
  compilations dispatch-8 8 Dispatch 300
  compilations initializing 11 Initializing 100
  compilations traps 25 Traps 1
  for jdk in 8 25; do
    run $jdk Dispatch,Oversize,Traps,Allocation 100 -Xmx256m -verbose:gc "${only[@]}" \
      -XX:+UnlockDiagnosticVMOptions -XX:+PrintCompilation -XX:+PrintInlining >console-$jdk.txt
    keep console-$jdk.txt
  done
}

hiccups() {
  "$JDKS/21/bin/java" -Dhiccups=stopped.hlog -Xlog:gc*,safepoint:file=stopped.log:time,uptime,level,tags \
    -cp planted.jar:hdrhistogram.jar planted.Planted Steady 3000 >/dev/null &
  sleep 1.5 && kill -STOP $! && sleep 0.4 && kill -CONT $! && wait $!
  run 21 Collecting 3500 -Xmx512m -XX:+UseSerialGC -Dhiccups=collecting.hlog -Xlog:gc*,safepoint:file=collecting.log >/dev/null
  keep stopped.hlog stopped.log collecting.hlog collecting.log
}

# sample NAME OPTION...
sample() {
  perf record -q -F 99 -g -o perf.data -- "$JDKS/17/bin/java" "${@:2}" -XX:+UnlockDiagnosticVMOptions -XX:+DumpPerfMapAtExit \
    -cp planted.jar planted.Planted Regex 1500 >/dev/null
  local map
  map=$(perf script -i perf.data | grep -om1 '/tmp/perf-[0-9]*\.map' || true)
  perf script -i perf.data | sed -E '\|/tmp/perf-|! s|\(/.*/|(/lib/|' >"$1.perf"
  mv "$map" "$1.map"
  perf script -i perf.data | sed -E '\|/tmp/perf-|! s|\(/.*/|(/lib/|' >"$1-unmapped.perf"
}

perfs() {
  sample whole -XX:+PreserveFramePointer
  sample broken
  LC_ALL=C perf stat -I 100 -o table.stat "$JDKS/17/bin/java" -cp planted.jar planted.Planted Steady 300 >/dev/null
  LC_ALL=C perf stat -I 100 -x, -A -a -e task-clock,context-switches -o csv.stat sleep 0.35
  keep whole.perf whole.map whole-unmapped.perf broken.perf table.stat csv.stat
}

for step in ${*:-jar recordings collectors compiler hiccups perfs}; do
  [ "$step" = jar ] || cp "$here/planted.jar" .
  "$step"
done
