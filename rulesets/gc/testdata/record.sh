#!/usr/bin/env bash
# record.sh [NAME...] records the logs that runs.txt lists. JDK N is $JDKS/N.
# Runs differ, so check the rules' tests afterwards.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
unset JAVA_TOOL_OPTIONS JDK_JAVA_OPTIONS _JAVA_OPTIONS
"$JDKS/8/bin/javac" -d . "$here/Shop.java"

logging() {
	case $1:$2 in
	*-bare:8) echo -XX:+PrintGCDetails -XX:+PrintGCTimeStamps ;;
	*:8) echo -Xloggc:gc.log -XX:+PrintGCDetails -XX:+PrintTenuringDistribution -XX:+PrintGCApplicationStoppedTime ;;
	*-terse:*) echo -Xlog:gc:gc.log ;;
	*-out-of-memory:*) echo '-Xlog:gc*' ;;
	zgc-*:* | shenandoah-*:*) echo '-Xlog:gc*,gc+stats=off,gc+phases=info,gc+load=off,gc+mmu=off:gc.log::filecount=0' ;;
	*) echo '-Xlog:gc*,gc+age=debug,safepoint:gc.log::filecount=0' ;;
	esac
}

# meddle does to a running JVM what some logs are to show.
meddle() {
	case $1 in
	*-histograms) sleep 1 && for _ in 1 2 3; do "$JDKS/$2/bin/jcmd" "$3" GC.class_histogram >/dev/null; done ;;
	*-starved) while sleep 0.15 && kill -STOP "$3" 2>/dev/null; do sleep 0.6 && kill -CONT "$3"; done ;;
	esac
}

set -f
grep -v '^#' "$here/runs.txt" | while IFS='|' read -r name jdk options arguments; do
	name=${name// /} jdk=${jdk// /}
	[[ $# == 0 || " $* " == *" $name "* ]] || continue
	rm -f gc.log
	# shellcheck disable=SC2046,SC2086
	"$JDKS/$jdk/bin/java" -XX:ActiveProcessorCount=2 $options $(logging "$name" "$jdk") Shop $arguments >out.txt 2>&1 &
	meddle "$name" "$jdk" $!
	wait $! || [[ $name == *-out-of-memory ]]
	[[ -f gc.log ]] || mv out.txt gc.log
	sed 's/, built on .*//' gc.log | gzip -9n >"$here/$name.log.gz"
done
