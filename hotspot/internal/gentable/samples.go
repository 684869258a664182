package main

import (
	"regexp"
	"strings"

	"github.com/jvmadvise/jvmadvise/hotspot"
)

// samples are tried one by one: they are not flags, or the JVM has code of its
// own for them, which words its warning differently or gives it later. JDK 8
// also keeps quiet about obsolete flags when told to ignore unknown ones.
var samples = strings.Fields(`
	-Xloggc:gc.log -Xlog:gc -verbose:gc -Xverify:none -noverify -Xint -Xcomp -Xmixed -Xbatch -Xrs -Xdebug -Xnoagent -Xfuture
	-Xincgc -Xconcgc -Xnoclassgc -Xprof -Xcheck:jni -Xshare:auto -Xbootclasspath/p:. -Xbootclasspath/a:. -d64 -server -client
	-XX:+PrintGC -XX:+PrintGCDetails -XX:+UseParNewGC -XX:+CMSIncrementalMode -XX:+AggressiveHeap -XX:+UseCMSCompactAtFullCollection
	-XX:CMSFullGCsBeforeCompaction=1 -XX:+UseCMSCollectionPassing -XX:MaxGCMinorPauseMillis=100 -XX:DefaultMaxRAMFraction=4
	-XX:MaxPermSize=64m -XX:PermSize=64m -XX:+TraceClassLoading -XX:+TraceClassUnloading -XX:+TraceClassResolution
	-XX:+TraceExceptions -XX:+TraceBiasedLocking -XX:+TraceMonitorInflation -XX:+TraceSafepointCleanupTime -XX:+TraceClassPaths
	-XX:+TraceLoaderConstraints -XX:+TraceClassLoadingPreorder -XX:+PrintCompressedOopsMode -XX:+PrintSharedSpaces
	-XX:+UseGCTimeLimit -XX:+CMSPermGenSweepingEnabled -XX:+CreateMinidumpOnCrash -XX:+UseSplitVerifier -XX:+UseStringCache
	-XX:+UseCompressedStrings -XX:+UseVectoredExceptions -XX:+UseMPSS -XX:+CMSPermGenPrecleaningEnabled
	-XX:CMSInitiatingPermOccupancyFraction=80 -XX:CMSTriggerPermRatio=80 -XX:MaxPermHeapExpansion=4m
	-Djava.ext.dirs=. -Djava.endorsed.dirs=. -Djava.security.manager --illegal-access=permit --enable-preview
	--add-opens=java.base/java.lang=ALL-UNNAMED --add-exports=java.base/java.lang=ALL-UNNAMED --add-reads=java.base=ALL-UNNAMED
	--add-modules=java.base --enable-native-access=ALL-UNNAMED --sun-misc-unsafe-memory-access=allow --module-path=.`)

func (j *jvm) trySamples() {
	for _, sample := range samples {
		option := hotspot.ParseOption(sample)
		out, started := j.run(sample)
		if !started && option.Name == "CMSIncrementalMode" && j.jdk == 8 {
			out, started = j.run("-XX:+UseConcMarkSweepGC", sample)
		}
		if !started {
			delete(j.entries, option.Name)
			continue
		}
		e, lower := j.entry(option.Name), strings.ToLower(out)
		switch {
		case strings.Contains(lower, "ignoring"):
			e.status = hotspot.Obsolete
		case strings.Contains(lower, "deprecated"):
			e.status = hotspot.Deprecated
		}
		if e.kind == "" && strings.HasPrefix(sample, "-XX:+") {
			e.kind = hotspot.Switch
		}
		if m := regexp.MustCompile(`(?:deprecated|removed) in (?:version |JDK )?(\d+)`).FindStringSubmatch(out); m != nil {
			e.since = m[1]
		}
	}
}
