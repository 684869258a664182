package advisor_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/jvmadvise/jvmadvise/advisor"
	"github.com/jvmadvise/jvmadvise/report"
)

func scanOptions(t *testing.T, line string, jdk int) *report.Report {
	t.Helper()
	r, err := advisor.Scan(t.Context(), nil, advisor.Options{JVMOptions: line, JDK: jdk})
	if err != nil || len(r.Failures) > 0 {
		t.Fatalf("%s: %v %v", line, err, r)
	}
	return r
}

func TestCommonOptionsGetNoWarning(t *testing.T) {
	for line, jdks := range map[string][]int{
		"-Xss256k -Xms8g -Xmx8g -Xmn800m -XX:ThreadPriorityPolicy=42 -XX:+UseConcMarkSweepGC -XX:+UseParNewGC -XX:MaxTenuringThreshold=1": {8},

		"-Xmx1000m -XX:+UseG1GC -XX:ParallelGCThreads=8 -Xms4g -Xmx4g -XX:+UseG1GC -Djava.endorsed.dirs=":                   {8, 11, 25},
		"-XX:MaxRAMPercentage=80.0 -XX:+UseParallelGC -XX:MinHeapFreeRatio=10 -XX:MaxHeapFreeRatio=20 -XX:GCTimeRatio=4":    {8, 11, 25},
		"-XX:+UseG1GC -XX:+UnlockExperimentalVMOptions -XX:+DisableExplicitGC -XX:G1NewSizePercent=30 -XX:SurvivorRatio=32": {8, 17, 25},
		"--add-opens java.base/java.io=ALL-UNNAMED -XX:ReservedCodeCacheSize=240M -Xss1M -XX:NativeMemoryTracking=summary":  {11, 21, 25},
	} {
		for _, jdk := range jdks {
			if r := scanOptions(t, line, jdk); r.Totals.Reach(report.Warning) {
				t.Errorf("%s on JDK %d: %s", line, jdk, r.Verdict)
			}
		}
	}
}

func TestOptionsOfOpenJ9AreNotJudgedAsHotSpots(t *testing.T) {
	r := scanOptions(t, "-Da=b -Xgcpolicy:gencon -XX:MaxPermSize=256m", 17)
	if len(r.Findings) > 0 || len(r.Diagnostics) != 1 || !strings.Contains(r.Diagnostics[0].Message, "OpenJ9") {
		t.Errorf("findings are %v, diagnostics %v", r.Findings, r.Diagnostics)
	}
}

func TestUpgradeKeepsGCLoggingOffStandardOutput(t *testing.T) {
	plan := scanOptions(t, "-verbose:class -verbose:gc -Xloggc:gc.log", 17).Runs[0].Plan
	if want := []string{"-Xloggc:gc.log", "-verbose:gc"}; !slices.Equal(plan.Remove, want) {
		t.Errorf("the plan removes %q, want %q", plan.Remove, want)
	}
}
