#!/bin/bash
# Records the logs in recorded/ from Churn.java. JDK N is $JDKS/N.
# Each ends with the counts of the JVM's own MXBeans, which the tests hold the reader to.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
out=${1:-$here/recorded}
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
mkdir -p "$out"
cd "$work"
"$JDKS/8/bin/javac" -d . "$here/Churn.java"

# record NAME JDK OPTION...: what goes to gc.log comes first, then standard output.
record() {
	local name=$1 jdk=$2
	shift 2
	: >gc.log
	"$JDKS/$jdk/bin/java" -Xmx32m -XX:ActiveProcessorCount=2 "$@" Churn 100 18 chatty >stdout
	cat gc.log stdout | gzip -9n >"$out/jdk$jdk-$name.log.gz"
}

details="-XX:+PrintGCDetails -XX:+PrintGCTimeStamps -XX:+PrintGCDateStamps -XX:+PrintGCApplicationStoppedTime -XX:+PrintTenuringDistribution"
noise="-XX:+PrintHeapAtGC -XX:+PrintAdaptiveSizePolicy -XX:+PrintReferenceGC -XX:+PrintGCID -XX:+PrintTLAB -XX:+PrintPromotionFailure -XX:PrintFLSStatistics=1"
cms="-XX:+UseConcMarkSweepGC -XX:+CMSScavengeBeforeRemark -XX:CMSWaitDuration=10 -XX:CMSMaxAbortablePrecleanTime=10"
all="-Xlog:gc*,safepoint,gc+age=trace"

# shellcheck disable=SC2086 # the lists of options are meant to split
{
	record serial 8 -XX:+UseSerialGC -Xloggc:gc.log $details
	record parallel-noisy 8 -XX:+UseParallelGC $details $noise
	record parallel-plain 8 -XX:+UseParallelGC -verbose:gc
	record cms-noisy 8 $cms -Xloggc:gc.log $details $noise
	record cms-plain 8 $cms -Xloggc:gc.log -XX:-PrintGCCause
	record cms-table 8 $cms $details -XX:+PrintSafepointStatistics
	record g1-noisy 8 -XX:+UseG1GC -Xloggc:gc.log $details $noise
	record g1-plain 8 -XX:+UseG1GC -Xloggc:gc.log
	record serial 11 -XX:+UseSerialGC "$all"
	record cms 11 $cms "$all,gc=debug"
	record g1-dates 11 -XX:+UseG1GC "$all::time,pid,tid"
	record g1-bare 17 -XX:+UseG1GC "$all::none"
	record zgc 17 -XX:+UseZGC "$all"
	record shenandoah 17 -XX:+UseShenandoahGC "$all,gc+stats=off"
	record parallel-nanos 21 -XX:+UseParallelGC "$all::timenanos,tags"
	record zgc-plain 21 -XX:+UseZGC -XX:+ZGenerational -Xlog:gc
	record g1 25 -XX:+UseG1GC "$all,gc+phases=debug::time,uptimemillis,level,tags"
	record serial 25 -XX:+UseSerialGC "$all::time,uptime,level,tags"
	record zgc 25 -XX:+UseZGC "$all,gc+reloc=off,gc+stats=off"
	record shenandoah-generational 25 -XX:+UseShenandoahGC -XX:ShenandoahGCMode=generational "-Xlog:gc,safepoint"
}
