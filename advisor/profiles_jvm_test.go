//go:build jvm && unix

package advisor_test

import (
	"bufio"
	"bytes"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/jvmadvise/jvmadvise/advisor"
	"github.com/jvmadvise/jvmadvise/internal/jdktest"
	"github.com/jvmadvise/jvmadvise/report"
)

const recordAll = "-XX:StartFlightRecording=settings=profile,filename=app.jfr"

var logCompilation = []string{"-XX:+UnlockDiagnosticVMOptions", "-XX:+LogCompilation", "-XX:LogFile=jit.xml"}

// A trial is one run of the planted workloads, in a folder of its own.
type trial struct {
	testing.TB
	jdk    int
	folder string
}

func newTrial(t testing.TB, jdk int) trial { return trial{t, jdk, t.TempDir()} }

func (t trial) tool(name string, arguments ...string) *exec.Cmd {
	cmd := exec.CommandContext(t.Context(), jdktest.Tool(t, t.jdk, name), arguments...)
	cmd.Dir = t.folder
	return cmd
}

func (t trial) output(cmd *exec.Cmd) string {
	text, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("%s: %v\n%s", cmd, err, text)
	}
	return string(text)
}

func (t trial) java(workloads string, length time.Duration, options ...string) *exec.Cmd {
	jar, _ := filepath.Abs(filepath.Join(profileFixtures, "planted.jar"))
	return t.tool("java", append(options, "-cp", jar+":/usr/share/java/hdrhistogram.jar", "planted.Planted", workloads, fmt.Sprint(length.Milliseconds()))...)
}

// start returns once the workload has begun.
func (t trial) start(cmd *exec.Cmd) {
	out, _ := cmd.StdoutPipe()
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	for lines := bufio.NewScanner(out); lines.Scan(); {
		if lines.Text() == "ready" {
			return
		}
	}
	t.Fatalf("%s did not start; it needs Debian's libhdrhistogram-java", cmd)
}

func (t trial) scan() *report.Report {
	return scanProfiles(t, advisor.Options{}, "planted.jar", t.folder)
}

// TestPlantedProblemComesFirst judges the jar with all its decoys. Only findings
// about the run, not the code, may come before the planted one.
func TestPlantedProblemComesFirst(t *testing.T) {
	for _, c := range []struct {
		workload, rule string
		jdk            int
		options        []string
	}{
		{"Dispatch", "megamorphic-call", 17, logCompilation},
		{"Dispatch", "megamorphic-call", 25, logCompilation},
		{"Allocation", "allocation-hot-spot", 11, nil},
		{"Allocation", "allocation-hot-spot", 21, nil},
		{"Contention", "contended-lock", 8, nil},
		{"Contention", "contended-lock", 25, nil},
		{"Traps", "repeated-deoptimization", 21, []string{"-Xbatch"}},
		{"Initializing", "uninitialized-class-trap", 11, logCompilation},
	} {
		t.Run(fmt.Sprint(c.workload, c.jdk), func(t *testing.T) {
			run := newTrial(t, c.jdk)
			run.output(run.java(c.workload, 2*time.Second, append(c.options, recordAll, "-Xmx256m")...))
			// The jar holds the other workloads too, of which this one draws static warnings.
			options := advisor.Options{Exclude: []string{"planted.Regex", "planted.Collecting", "planted.Leak", "planted.Retention", "planted.Pinning"}}
			for _, f := range scanProfiles(t, options, "planted.jar", run.folder).Findings {
				if f.Location.Class == "" {
					continue
				}
				if f.Rule != c.rule || f.Confidence != report.Measured || !strings.Contains(sourceLine(f), "// planted") {
					t.Errorf("first is %+v", f)
				}
				return
			}
			t.Error("no finding in code")
		})
	}
}

func TestStoppedProcessComesFirst(t *testing.T) {
	run := newTrial(t, 21)
	cmd := run.java("Steady", 3*time.Second, recordAll, "-Dhiccups=hiccup.hlog", "-Xlog:gc*,safepoint:file=gc.log")
	run.start(cmd)
	for _, signal := range []syscall.Signal{syscall.SIGSTOP, syscall.SIGCONT} {
		time.Sleep(700 * time.Millisecond)
		if err := cmd.Process.Signal(signal); err != nil {
			t.Fatal(err)
		}
	}
	if err := cmd.Wait(); err != nil {
		t.Fatal(err)
	}
	r := scanProfiles(t, advisor.Options{}, run.folder)
	if len(r.Runs) != 1 || len(r.Findings) == 0 || r.Findings[0].Rule != "stall-outside-jvm" || r.Findings[0].Confidence != report.Measured {
		t.Errorf("%d runs, with %+v", len(r.Runs), r.Findings)
	}
}

// TestKilledJVM reads what a JVM leaves in its repository when it cannot finish the recording.
func TestKilledJVM(t *testing.T) {
	run := newTrial(t, 21)
	cmd := run.java("Allocation", time.Minute, recordAll, "-Xmx256m", "-XX:FlightRecorderOptions:repository=repository")
	run.start(cmd)
	time.Sleep(3 * time.Second)
	if err := cmd.Process.Kill(); err != nil {
		t.Fatal(err)
	}
	_ = cmd.Wait() // it reports the kill
	r := scanProfiles(t, advisor.Options{}, filepath.Join(run.folder, "repository"))
	if len(findingsOf(r, "allocation-hot-spot")) != 1 || len(r.Diagnostics) != 1 || !r.Runs[0].LowerBounds {
		t.Errorf("got %v; %v", r.Rules, r.Diagnostics)
	}
}

func TestEventCountsEqualJFRSummary(t *testing.T) {
	for _, jdk := range []int{8, 11, 17, 21, 25} {
		t.Run(strconv.Itoa(jdk), func(t *testing.T) {
			run := newTrial(t, jdk)
			run.output(run.java("Dispatch,Allocation,Contention,Throwing", 300*time.Millisecond, recordAll, "-Xmx64m", "-XX:FlightRecorderOptions=maxchunksize=1M"))
			want := map[string]int64{}
			for line := range strings.Lines(run.output(run.tool("jfr", "summary", "app.jfr"))) {
				var name string
				var count, size int64
				// The tool counts the two parts of the format that are not events, too.
				if _, err := fmt.Sscan(line, &name, &count, &size); err == nil && count > 0 && strings.HasPrefix(name, "jdk.") && name != "jdk.Metadata" && !strings.EqualFold(name, "jdk.Checkpoint") {
					want[name] = count
				}
			}
			if r := run.scan(); len(want) < 50 || !maps.Equal(r.Profiles[0].Events, want) || len(r.Diagnostics) > 0 {
				t.Errorf("got %v\nwant %v\n%v", r.Profiles[0].Events, want, r.Diagnostics)
			}
		})
	}
}

// TestNoSecretReachesAnyFormat has secrets in a property, the environment, a
// command and an exception's message, in files that are shown to hold them.
func TestNoSecretReachesAnyFormat(t *testing.T) {
	run := newTrial(t, 25)
	cmd := run.java("Dispatch,Throwing", 500*time.Millisecond, append(logCompilation, recordAll, "-XX:+PrintCompilation", "-Xmx64m",
		"-Dpassword=hunter2 -Xhunter2 -XX:HeapDumpPath=hunter2", "-XX:OnError=notify -XX:ErrorFile=hunter2", "-XX:OnOutOfMemoryError=hunter2")...)
	cmd.Env = append(os.Environ(), "TOKEN=hunter2", "JAVA_TOOL_OPTIONS=-Dtoken=hunter2")
	if err := os.WriteFile(filepath.Join(run.folder, "console.txt"), []byte(run.output(cmd)), 0o600); err != nil {
		t.Fatal(err)
	}
	for _, name := range []string{"app.jfr", "jit.xml", "console.txt"} {
		if content, _ := os.ReadFile(filepath.Join(run.folder, name)); !bytes.Contains(content, []byte("hunter2")) {
			t.Errorf("%s has no secret to leak", name)
		}
	}
	program := buildJvmadvise(t)
	for _, format := range []string{"text", "json", "sarif", "html", "markdown", "github", "gitlab"} {
		text := run.output(exec.Command(program, "scan", run.folder, "--verbose", "--fail-on", "never", "--format", format))
		if strings.Contains(text, "hunter2") || !strings.Contains(text, "exception") {
			t.Errorf("%s:\n%s", format, text)
		}
	}
}

func buildJvmadvise(t testing.TB) string {
	program := filepath.Join(t.TempDir(), "jvmadvise")
	if text, err := exec.Command("go", "build", "-o", program, "../cmd/jvmadvise").CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, text)
	}
	return program
}

// BenchmarkScanAgainstJFRView times the whole command, and the JDK's tool on
// one question, on a recording of about two million events.
func BenchmarkScanAgainstJFRView(b *testing.B) {
	recording := os.Getenv("RECORDING")
	run, program := newTrial(b, 21), buildJvmadvise(b)
	if recording == "" {
		recording = filepath.Join(run.folder, "app.jfr")
		run.output(run.java("Dispatch,Regex,Allocation,Throwing", 1100*time.Millisecond, "-Xmx512m", "-XX:TLABSize=4k", "-XX:-ResizeTLAB",
			recordAll+",jdk.ObjectAllocationInNewTLAB#enabled=true,jdk.ObjectAllocationOutsideTLAB#enabled=true"))
	}
	var ours, theirs time.Duration
	timed := func(total *time.Duration, cmd *exec.Cmd) {
		start := time.Now()
		run.output(cmd)
		*total += time.Since(start)
	}
	for b.Loop() {
		timed(&ours, exec.Command(program, "scan", recording, "--fail-on", "never"))
		timed(&theirs, run.tool("jfr", "view", "hot-methods", recording))
	}
	var events int64
	for _, count := range scanProfiles(b, advisor.Options{}, recording).Profiles[0].Events {
		events += count
	}
	b.ReportMetric(float64(events), "events")
	b.ReportMetric(ours.Seconds()/float64(b.N), "s/scan")
	b.ReportMetric(ours.Seconds()/theirs.Seconds(), "scan/view")
}
