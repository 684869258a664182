//go:build jvm

package rulesets_test

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/jvmadvise/jvmadvise/advisor"
	"github.com/jvmadvise/jvmadvise/advisor/facts"
	"github.com/jvmadvise/jvmadvise/advisor/plan"
	"github.com/jvmadvise/jvmadvise/gclog/event"
	"github.com/jvmadvise/jvmadvise/hotspot"
	"github.com/jvmadvise/jvmadvise/internal/jdktest"
	"github.com/jvmadvise/jvmadvise/report"
	"github.com/jvmadvise/jvmadvise/rules"
	"github.com/jvmadvise/jvmadvise/rulesets"
	"github.com/jvmadvise/jvmadvise/units"
)

func jdkTool(t *testing.T, jdk int, name string, args ...string) {
	t.Helper()
	out, err := exec.Command(jdktest.Tool(t, jdk, name), args...).CombinedOutput()
	if err != nil {
		t.Fatalf("$JDKS/%d/bin/%s %s: %v\n%s", jdk, name, strings.Join(args, " "), err, out)
	}
}

// A starter starts each JVM once, and requires silence.
type starter map[string]bool

func (s starter) start(t *testing.T, jdk int, options []string) {
	t.Helper()
	if key := fmt.Sprint(jdk, options); !s[key] {
		s[key] = true
		out, started := jdktest.Start(t, jdk, slices.Concat([]string{"-XX:ActiveProcessorCount=8"}, options)...)
		if !started || strings.Contains(strings.ToLower(out), "warning") {
			t.Errorf("JDK %d objects to %s:\n%s", jdk, options, out)
		}
	}
}

// computed has a value for each option whose value some rule computes.
var computed = map[string]string{
	"MaxHeapSize": "512m", "InitialHeapSize": "128m", "-Xmn": "85m", "MetaspaceSize": "256m", "MaxMetaspaceSize": "512m",
	"SurvivorRatio": "3", "MaxGCPauseMillis": "50", "G1HeapRegionSize": "4m", "ConcGCThreads": "2",
	"CMSInitiatingOccupancyFraction": "55", "CMSMaxAbortablePrecleanTime": "50", "ReservedCodeCacheSize": "480m",
}

// TestEveryProposedOptionStartsTheJVM offers each option that a rule names to
// the planner, for every JDK and every collector that reads it. Options with a
// computed name are those of the options lint, which has a test of its own.
// No recorded JDK has a permanent generation to size.
func TestEveryProposedOptionStartsTheJVM(t *testing.T) {
	all, err := rulesets.Load()
	if err != nil {
		t.Fatal(err)
	}
	started := starter{}
	for _, rule := range all {
		for _, change := range rule.Changes {
			name, value := change.Option.Value, change.Set.Value+change.AtLeast.Value+change.AtMost.Value
			if value == "" || strings.Contains(name, "{{") || name == "-Xlog" || strings.HasSuffix(name, "PermSize") {
				continue
			}
			if _, err := (hotspot.Options{}).Spell(name, value); err != nil {
				value = computed[name]
			}
			proposal := plan.Proposal{Rule: rule.ID.Value, Change: rules.Change{Option: name, Op: rules.Set, Value: value}}
			if started.offer(t, proposal) == 0 {
				t.Errorf("%s: no plan takes %s=%s", rule.ID.Value, name, value)
			}
		}
	}
}

// offer returns the number of plans that took the proposal.
func (s starter) offer(t *testing.T, proposal plan.Proposal) (taken int) {
	collectors := hotspot.ActsOn(proposal.Option)
	if collectors == nil || hotspot.Selects(proposal.Option) != "" {
		collectors = []event.Collector{event.Parallel, event.G1}
	}
	for _, collector := range collectors {
		selector := hotspot.Selector(collector)
		for _, jdk := range hotspot.Recorded {
			if support := hotspot.Lookup(selector, jdk); support.Status != hotspot.OK || support.Unlock != "" {
				continue
			}
			made := plan.Make(plan.Setting{
				Options: hotspot.Options{hotspot.ParseOption("-XX:+" + selector), hotspot.ParseOption("-Xmx256m")}, Complete: true,
				JDKs: []int{jdk}, Collector: collector, Goal: facts.Latency, HeapBytes: 256 * units.MiB, Budget: facts.Budget{HeapBytes: units.GiB},
			}, withPartner(proposal))
			if len(made.Add) > 0 || len(made.Notes) == 0 {
				taken++
				s.start(t, jdk, made.Options)
			}
		}
	}
	return taken
}

// withPartner adds the other of two options that JDK 11 takes only together.
func withPartner(proposal plan.Proposal) []plan.Proposal {
	partner, ok := map[string]rules.Change{
		"UseCountedLoopSafepoints": {Option: "LoopStripMiningIter", Op: rules.Set, Value: "1000"},
		"LoopStripMiningIter":      {Option: "UseCountedLoopSafepoints", Op: rules.Set, Value: "true"},
	}[proposal.Option]
	if !ok {
		return []plan.Proposal{proposal}
	}
	return []plan.Proposal{proposal, {Change: partner}}
}

// A recording is a line of gc/testdata/runs.txt.
type recording struct {
	jdk                int
	options, arguments string
}

func recordings(t *testing.T) map[string]recording {
	text, err := os.ReadFile("gc/testdata/runs.txt")
	if err != nil {
		t.Fatal(err)
	}
	all := map[string]recording{}
	for _, line := range strings.Split(strings.TrimSpace(string(text)), "\n")[1:] {
		fields := strings.Split(line, " | ")
		jdk, _ := strconv.Atoi(fields[1])
		all[fields[0]] = recording{jdk, fields[2], fields[3]}
	}
	return all
}

func advise(t *testing.T, log string, options advisor.Options) *report.Report {
	t.Helper()
	scanned, err := advisor.Scan(t.Context(), []string{log}, options)
	if err != nil {
		t.Fatal(err)
	}
	return scanned
}

// TestWholePlansStartTheJVM takes each fixture's plan to its own JDK and to the newest.
func TestWholePlansStartTheJVM(t *testing.T) {
	started := starter{}
	for name, r := range recordings(t) {
		for _, goal := range []facts.Goal{facts.Latency, facts.Throughput, facts.Footprint} {
			for _, jdk := range []int{r.jdk, slices.Max(hotspot.Recorded)} {
				scanned := advise(t, "gc/testdata/"+name+".log.gz", advisor.Options{JVMOptions: r.options, JDK: jdk, Goal: goal, MemoryLimitBytes: units.GiB})
				started.start(t, jdk, scanned.Runs[0].Plan.Options)
			}
		}
	}
}

// TestPlansCure counts the log lines that show the trouble, before and after the plan.
func TestPlansCure(t *testing.T) {
	const (
		emergencies = `\[gc +\] GC\(\d+\) (Pause (Full|Degenerated)|To-space exhausted|.*Evacuation Failure)|\[gc +\] Allocation Stall`
		collections = `\[gc +\] GC\(\d+\) Pause Young`
		humongous   = collections + `.*Humongous Allocation`
	)
	classes, all := t.TempDir(), recordings(t)
	jdkTool(t, 8, "javac", "-d", classes, "gc/testdata/Shop.java")
	for _, test := range []struct {
		name, rule, trouble string
		goal                facts.Goal
		limitMiB            int64
	}{
		{"parallel-tight", "heap-too-small", emergencies, facts.Throughput, 256},
		{"parallel-small-young", "young-too-small", collections, facts.Throughput, 128},
		{"parallel-restock", "wrong-collector", emergencies, facts.Latency, 256},
		{"serial-survivors", "premature-promotion", emergencies, facts.Throughput, 96},
		{"serial-large-young", "young-too-large", emergencies, facts.Throughput, 128},
		{"serial-growing", "heap-resizing", emergencies, facts.Throughput, 512},
		{"g1-low-goal", "pause-goal-too-low", collections, facts.Throughput, 192},
		{"g1-bursts", "evacuation-failure", emergencies, facts.Latency, 256},
		{"g1-late", "marking-too-late", emergencies, facts.Latency, 128},
		{"g1-images", "humongous-allocation", humongous, facts.Latency, 256},
		{"g1-explicit", "explicit-gc", emergencies, facts.Latency, 128},
		{"cms-bursts", "promotion-failure", emergencies, facts.Latency, 256},
		{"zgc-tight", "allocation-stall", emergencies, facts.Latency, 256},
	} {
		t.Run(test.name, func(t *testing.T) {
			r, log := all[test.name], filepath.Join(t.TempDir(), "gc.log")
			run := func(options []string) int {
				fixed := []string{"-XX:ActiveProcessorCount=2", "-Xlog:gc*:" + log + "::filecount=0", "-cp", classes, "Shop"}
				jdkTool(t, r.jdk, "java", slices.Concat(options, fixed, strings.Fields(r.arguments))...)
				text, err := os.ReadFile(log)
				if err != nil {
					t.Fatal(err)
				}
				return len(regexp.MustCompile(test.trouble).FindAll(text, -1))
			}
			before := run(strings.Fields(r.options))
			scanned := advise(t, log, advisor.Options{JVMOptions: r.options, Goal: test.goal, HeapLimitBytes: test.limitMiB * units.MiB})
			if !slices.ContainsFunc(scanned.Findings, func(f report.Finding) bool { return f.Rule == test.rule && f.Severity >= report.Warning }) {
				t.Errorf("no %s; the verdict is %q", test.rule, scanned.Verdict)
			}
			made := scanned.Runs[0].Plan
			after := run(made.Options)
			t.Logf("%d before, %d after adding %s and removing %s", before, after, made.Add, made.Remove)
			if 2*max(after, 1) > before {
				t.Error("the plan did not halve them")
			}
		})
	}
}
