//go:build jvm && linux

package main

import (
	"cmp"
	"flag"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"
)

// A race pits a command of jvmadvise against a floor: a tool that only reads
// the same bytes. Both are shell commands, run in the folder of the inputs.
type race struct {
	name, command, floor string
	// needs names the inputs to make first.
	needs string
}

var benchInputs = flag.String("inputs", "", "keep the benchmarks' inputs in this folder, for the next run")

const javaVersion = `"$JDKS/21/bin/java" -version`

func races() []race {
	const scala = "/usr/share/java/scala-compiler.jar"
	all := []race{
		{"small/demo", "scan $DEMO/app.jar $DEMO/gc.log", javaVersion, ""},
		{"small/options", "scan --jvm-options '-Xmx4g -XX:+UseConcMarkSweepGC' --jdk 21", javaVersion, ""},
		{"small/explain", "explain heap-too-small", javaVersion, ""},
		{"small/rules-list", "rules list", javaVersion, ""},
		{"small/rules-check-200", "rules check 200-rules.yaml", javaVersion, "200-rules.yaml"},

		{"log/g1-100MB", "scan g1.log", "grep -c Pause g1.log", "g1.log"},
		{"log/g1-1GB", "scan g1-1GB.log", "grep -c Pause g1-1GB.log", "g1-1GB.log"},
		{"log/zgc-100MB", "scan zgc.log", "grep -c Pause zgc.log", "zgc.log"},
		{"log/cms-100MB", "scan cms.log", "grep -c Pause cms.log", "cms.log"},
		{"log/stdin", "scan - <g1.log", "grep -c Pause <g1.log", "g1.log"},
		{"log/gzip", "scan g1.log.gz", "gzip -t g1.log.gz", "g1.log g1.log.gz"},
		{"log/docker-json", "scan docker.log", "grep -c Pause docker.log", "g1.log docker.log"},
		{"log/500-logs", "scan 500-logs", "grep -rc Pause 500-logs", "500-logs"},
		{"log/5000-logs", "scan 5000-logs", "grep -rc Pause 5000-logs", "5000-logs"},
		{"log/html", "scan g1.log --format html", "grep -c Pause g1.log", "g1.log"},
		{"log/query", "query 'pause.duration > duration(\"50ms\")' g1.log", "grep -c Pause g1.log", "g1.log"},
		{"log/compare", "compare g1.log zgc.log", "grep -c Pause g1.log zgc.log", "g1.log zgc.log"},

		{"code/h2", "scan /usr/share/java/h2.jar", "unzip -tq /usr/share/java/h2.jar", ""},
		{"code/all-debian-jars", "scan /usr/share/java", "find /usr/share/java -type f -name '*.jar' -exec unzip -tq {} ';'", ""},
		{"code/jdk-modules", `scan "$JDKS/21/lib/jvm/jmods"`, `unzip -tq "$JDKS/21/lib/jvm/jmods/*.jmod"`, ""},
		{"code/fat-jar", "scan fat.jar", "unzip -tq 'fat/BOOT-INF/lib/*.jar'", "fat.jar"},
		{"code/200-team-rules", "scan --rules 200-rules.yaml " + scala, "unzip -tq " + scala, "200-rules.yaml"},
		{"code/2000-team-rules", "scan --rules 2000-rules.yaml " + scala, "unzip -tq " + scala, "2000-rules.yaml"},
		{"code/baseline", "scan --baseline baseline.yaml " + scala, "unzip -tq " + scala, "baseline.yaml"},
		{"code/query", "query 'site.loop_depth > 2' " + scala, "unzip -tq " + scala, ""},

		{"profile/jfr", "scan javadoc.jfr", `"$JDKS/21/bin/jfr" view hot-methods javadoc.jfr`, "javadoc.jfr"},
		{"profile/jfr-tenfold", "scan ten.jfr", `"$JDKS/21/bin/jfr" view hot-methods ten.jfr`, "javadoc.jfr ten.jfr"},
		{"profile/jit-log", "scan jit.xml", "grep -c call jit.xml", "javadoc.jfr"},
		{"profile/ten-jit-logs", "scan ten-jits", "grep -rc call ten-jits", "javadoc.jfr ten-jits"},
	}
	for _, format := range formatNames() {
		all = append(all, race{"format/" + format, "scan --format " + format + " " + scala, "unzip -tq " + scala, ""})
	}
	return all
}

// BenchmarkCommands times whole processes, each in turn with its floor, and
// reports the median of the ratios.
func BenchmarkCommands(b *testing.B) {
	folder := cmp.Or(*benchInputs, b.TempDir())
	b.Setenv("DEMO", filepath.Join(repository, "testdata/demo"))
	b.Setenv("PATH", filepath.Join(repository, "bin")+":"+os.Getenv("PATH"))
	for _, r := range races() {
		b.Run(r.name, func(b *testing.B) {
			makeInputs(b, folder, strings.Fields(r.needs))
			var ratios []float64
			var times []time.Duration
			var peak int64
			for b.Loop() {
				floor, _ := timed(b, folder, r.floor, 1)
				took, kilobytes := timed(b, folder, "jvmadvise "+r.command, exitFindings)
				ratios, times, peak = append(ratios, float64(took)/float64(floor)), append(times, took), max(peak, kilobytes)
			}
			slices.Sort(ratios)
			slices.Sort(times)
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(times[len(times)/2].Seconds(), "s")
			b.ReportMetric(ratios[len(ratios)/2], "x-floor")
			b.ReportMetric(float64(peak>>10), "peak-MB")
		})
	}
}

// BenchmarkTraining does the work that the compiler optimises for: "make pgo" profiles it.
func BenchmarkTraining(b *testing.B) {
	folder, inputs := cmp.Or(*benchInputs, b.TempDir()), []string{"g1.log", "zgc.log", "cms.log", "fat.jar"}
	makeInputs(b, folder, inputs)
	for b.Loop() {
		for _, input := range inputs {
			if run(b.Context(), []string{"scan", filepath.Join(folder, input)}, nil, io.Discard, os.Stderr) == exitTrouble {
				b.FailNow()
			}
		}
	}
}

func makeInputs(b *testing.B, folder string, inputs []string) {
	for _, input := range inputs {
		if _, err := os.Stat(filepath.Join(folder, input)); err != nil {
			timed(b, folder, filepath.Join(repository, "scripts/bench-input.sh")+" "+input, 0)
		}
	}
}

// timed runs a command, which may exit with a status up to worst. Its output
// goes to a pipe, since grep stops at the first match when it writes to /dev/null.
func timed(b *testing.B, folder, command string, worst int) (took time.Duration, peakKilobytes int64) {
	cmd := exec.Command("sh", "-c", "exec "+command)
	var complaints strings.Builder
	cmd.Dir, cmd.Stdout, cmd.Stderr = folder, io.Discard, &complaints
	start := time.Now()
	err := cmd.Run()
	took = time.Since(start)
	if status := cmd.ProcessState.ExitCode(); status < 0 || status > worst {
		b.Fatalf("%s: %v\n%s", command, err, &complaints)
	}
	return took, cmd.ProcessState.SysUsage().(*syscall.Rusage).Maxrss
}
