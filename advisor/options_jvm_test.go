//go:build jvm

package advisor_test

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/jvmadvise/jvmadvise/advisor"
	"github.com/jvmadvise/jvmadvise/hotspot"
	"github.com/jvmadvise/jvmadvise/internal/jdktest"
	"github.com/jvmadvise/jvmadvise/report"
)

// mendable are command lines whose every fault the plan cures.
var mendable = []string{
	"-server -Xms256m -Xmx256m -Xmn64m -XX:MaxPermSize=256m -XX:+UseConcMarkSweepGC -XX:+UseParNewGC -XX:CMSInitiatingOccupancyFraction=75 " +
		"-XX:+UseCMSInitiatingOccupancyOnly -XX:+UseFastAccessorMethods -verbose:gc -Xloggc:gc.log -XX:+PrintGCDetails -XX:+PrintGCDateStamps " +
		"-XX:+PrintTenuringDistribution -XX:+UseGCLogFileRotation -XX:NumberOfGCLogFiles=3 -XX:GCLogFileSize=8m",
	"-XX:+UseParallelGC -XX:+UseParallelOldGC -XX:MaxRAMFraction=2",
	"-XX:+UseParallelOldGC",
	"-XX:+UnlockExperimentalVMOptions -XX:+UseCGroupMemoryLimitForHeap",
	"-XX:+UseG1GC -XX:G1NewSizePercent=10",
	"-XX:+UseG1GC -XX:G1NewSizePercent=10 -XX:+UnlockExperimentalVMOptions",
	"-XX:MaxRAMPercentage=75",
	"-Xmx0.5g -XX:UseSerialGC=true",
	"-XX:+UseG1Gc -XX:MaxGCPauseMilis=50 -xms64m -XMX300m",
	"-XX:+UseG1GC -XX:G1ConcRefinementGreenZone=4 -Xmx256m -Xss2m",
	"-XX:+UseG1GC -XX:MaxTenuringThreshold=31",
	"--add-opens=java.base/java.io=ALL-UNNAMED --illegal-access=permit --enable-native-access=ALL-UNNAMED",
}

// unmendable take a choice that only the user can make.
var unmendable = []string{
	"-XX:+UseSerialGC -XX:+UseG1GC", "-XX:+UseG1GC -XX:+UseParNewGC", "-XX:+UseSerialGC -XX:+UseParNewGC", "-Xms1g -Xmx512m", "-Xmx512", "-Xss512",
	"-XX:MaxMetaspaceSize=256", "-XX:MinHeapFreeRatio=60 -XX:MaxHeapFreeRatio=50", "-XX:+UseG1GC -XX:ConcGCThreads=4 -XX:ParallelGCThreads=2",
	"-XX:+UseG1GC -XX:+UnlockExperimentalVMOptions -XX:G1NewSizePercent=50 -XX:G1MaxNewSizePercent=40",
	"-XX:MetaspaceSize=256m -XX:MaxMetaspaceSize=128m -Xmn256m -Xmx256m",
	"-XX:+IgnoreUnrecognizedVMOptions -XX:+UseConcMarkSweepGC -XX:+PrintGCDateStamps -XX:+UseG1Gc",
	"-Xss128k", "-Xss128k -Xss1m", "-XX:InitialCodeCacheSize=64m", "-XX:ReservedCodeCacheSize=3g", "-XX:NativeMemoryTracking=on", "-XX:ObjectAlignmentInBytes=12",
	"-Djava.ext.dirs=lib", "-Djava.endorsed.dirs=", "-Djava.security.manager", "-XX:+IgnoreUnrecognizedVMOptions -Xbootclasspath/p:.",
	"-XX:+UseSerialGC -XX:MaxHeapFreeRatio=20", "-XX:+UseParallelGC -XX:MinHeapFreeRatio=80", "-XX:CICompilerCount=1",
	"-XX:+UseG1GC -XX:GCPauseIntervalMillis=100", "-XX:+UseParallelGC -XX:ParallelGCThreads=0", "-XX:+CMSIncrementalMode",
	"-XX:+IgnoreUnrecognizedVMOptions -XX:G1NewSizePercent=10 -XX:UseG1GC=true",
}

func TestOptionsLintAgreesWithTheJVM(t *testing.T) {
	for _, jdk := range hotspot.Recorded {
		t.Run(strconv.Itoa(jdk), func(t *testing.T) {
			t.Parallel()
			for _, line := range slices.Concat(mendable, unmendable) {
				r, err := advisor.Scan(t.Context(), nil, advisor.Options{JVMOptions: line, JDK: jdk, Goal: "throughput"})
				if err != nil || len(r.Failures) > 0 {
					t.Fatalf("%s: %v %v", line, err, r)
				}
				if out, started := jdktest.Start(t, jdk, strings.Fields(line)...); started == r.Totals.Reach(report.Error) {
					t.Errorf("%s: the verdict is %q, but the JVM says %s", line, r.Verdict, out)
				}
				if slices.Contains(mendable, line) {
					checkMended(t, jdk, line, r.Runs[0].Plan)
				}
			}
		})
	}
}

func checkMended(t *testing.T, jdk int, line string, plan report.Plan) {
	t.Helper()
	kept := slices.DeleteFunc(strings.Fields(line), func(o string) bool {
		return slices.Contains(plan.Remove, hotspot.ParseOption(o).Text)
	})
	for _, options := range [][]string{slices.Concat(plan.Add, kept), plan.Options} {
		if out, started := jdktest.Start(t, jdk, options...); !started || strings.Contains(out, "warning") {
			t.Errorf("%s became %s: %s", line, options, out)
		}
	}
}
