//go:build jvm

package compare_test

import (
	"flag"
	"fmt"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/jvmadvise/jvmadvise/advisor"
	"github.com/jvmadvise/jvmadvise/advisor/compare"
	"github.com/jvmadvise/jvmadvise/internal/jdktest"
	"github.com/jvmadvise/jvmadvise/report"
)

var repeats = flag.Int("repeats", 0, "measure how often a comparison errs, from so many runs of each configuration")

func runTool(t *testing.T, tool string, args ...string) {
	t.Helper()
	if out, err := exec.Command(jdktest.Tool(t, 21, tool), args...).CombinedOutput(); err != nil {
		t.Fatalf("%s: %v\n%s", tool, err, out)
	}
}

func record(t *testing.T, classes, options string) compare.Side {
	t.Helper()
	log := filepath.Join(t.TempDir(), "gc.log")
	runTool(t, "java", append(strings.Fields(options), "-XX:ActiveProcessorCount=2", "-Xlog:gc*,safepoint:file="+log, "-cp", classes, "Churn")...)
	analysis, err := advisor.Analyse(t.Context(), []string{log}, advisor.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return compare.Side{Report: analysis.Report(0), Runs: analysis.Runs()}
}

// cures are a cramped configuration and a roomy one.
var cures = [][2]string{
	{"-XX:+UseSerialGC -Xms64m -Xmx64m -Xmn4m", "-XX:+UseSerialGC -Xms256m -Xmx256m -Xmn192m"},
	{"-XX:+UseParallelGC -Xms64m -Xmx64m -Xmn4m", "-XX:+UseParallelGC -Xms256m -Xmx256m -Xmn192m"},
	{"-XX:+UseG1GC -Xms56m -Xmx56m", "-XX:+UseG1GC -Xms256m -Xmx256m"},
}

var forThroughput = compare.Options{Tolerance: compare.DefaultTolerance, Goal: "throughput"}

func TestRealRuns(t *testing.T) {
	classes := t.TempDir()
	runTool(t, "javac", "-d", classes, "testdata/Churn.java")
	cramped, roomy := record(t, classes, cures[0][0]), record(t, classes, cures[0][1])
	c := compare.Compare(roomy, cramped, forThroughput)
	pauses := c.Figures[slices.IndexFunc(c.Figures, func(f report.Figure) bool { return f.Name == "pauses" })]
	// A busy machine may leave the outcome unclear, but cannot reverse it.
	if *pauses.After < 3**pauses.Before || c.Outcome == report.Better {
		t.Errorf("a cramped heap: %s Pauses: %s", c.Verdict, pauses.DescribeChange())
	}
	if *repeats > 0 {
		measure(t, classes)
	}
}

// measure asserts nothing, since its counts depend on how quiet the machine is.
func measure(t *testing.T, classes string) {
	same, cured := map[report.Outcome]int{}, map[report.Outcome]int{}
	for _, cure := range cures {
		var sides [2][]compare.Side
		for range *repeats {
			for i, options := range cure {
				side := record(t, classes, options)
				for _, earlier := range sides[i] {
					same[compare.Compare(earlier, side, compare.Options{Tolerance: compare.DefaultTolerance}).Outcome]++
				}
				sides[i] = append(sides[i], side)
			}
		}
		for i := range *repeats {
			cured[compare.Compare(sides[0][i], sides[1][i], forThroughput).Outcome]++
		}
	}
	fmt.Println("one configuration:", same, "\ncramped to roomy:", cured)
}
