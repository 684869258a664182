//go:build jvm && unix

package advisor_test

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"testing"
	"time"

	"github.com/jvmadvise/jvmadvise/advisor"
)

// TestOptionsInsideValuesAreNotTheJVMs hides options where each of a JVM's
// reports could pass them off as its own.
func TestOptionsInsideValuesAreNotTheJVMs(t *testing.T) {
	const inner = "java -Xss777k -XX:+UseSerialGC -XX:+PrintGC -XX:TargetSurvivorRatio=77 -XX:+PerfDisableSharedMem"
	leaked := regexp.MustCompile(`777k|UseSerialGC|TargetSurvivorRatio|PerfDisableSharedMem`)
	options := []string{"-XX:MaxGCPauseMillis=150", "-XX:+UseG1GC", "-Dchild=" + inner, "-XX:OnError=" + inner, "-XX:OnOutOfMemoryError=" + inner, "-Xmx64m"}
	for _, c := range []struct {
		jdk      int
		file     string
		logging  []string
		complete bool
	}{
		{8, "gc.log", []string{"-Xloggc:gc.log"}, false},
		{8, "console.txt", []string{"-XX:+PrintCommandLineFlags", "-verbose:gc"}, false},
		{17, "console.txt", []string{"-XX:+PrintCommandLineFlags", "-Xlog:gc"}, false},
		{21, "gc.log", []string{"-Xlog:gc*,arguments:gc.log"}, false},
		{25, "gc.log", []string{"-Xlog:gc*,arguments:gc.log"}, false},
		{25, "", append([]string{"-Xlog:gc*:gc.log"}, logCompilation...), false},
		{11, "app.jfr", []string{recordAll}, true},
		{25, "app.jfr", []string{recordAll}, true},
	} {
		t.Run(fmt.Sprint(c.jdk, c.file), func(t *testing.T) {
			run := newTrial(t, c.jdk)
			console := run.output(run.java("Allocation", 300*time.Millisecond, slices.Concat(c.logging, options)...))
			if err := os.WriteFile(filepath.Join(run.folder, "console.txt"), []byte(console), 0o600); err != nil {
				t.Fatal(err)
			}
			result := scanProfiles(t, advisor.Options{}, filepath.Join(run.folder, c.file))
			text, _ := json.Marshal(result)
			if len(result.Runs) != 1 || leaked.Match(text) {
				t.Fatalf("%d runs, with %s", len(result.Runs), leaked.FindAll(text, -1))
			}
			if plan := result.Runs[0].Plan; plan.Complete != c.complete || !slices.Contains(slices.Concat(plan.Options, plan.Remove), options[0]) {
				t.Errorf("the plan is %+v", plan)
			}
		})
	}
}
