package plan_test

import (
	"fmt"
	"log"
	"slices"
	"strings"
	"testing"

	"github.com/jvmadvise/jvmadvise/advisor/facts"
	"github.com/jvmadvise/jvmadvise/advisor/plan"
	"github.com/jvmadvise/jvmadvise/gclog/event"
	"github.com/jvmadvise/jvmadvise/gclog/stats"
	"github.com/jvmadvise/jvmadvise/hotspot"
	"github.com/jvmadvise/jvmadvise/report"
	"github.com/jvmadvise/jvmadvise/rules"
	"github.com/jvmadvise/jvmadvise/units"
)

const mib, gib = units.MiB, units.GiB

func propose(option string, op rules.Op, value any) plan.Proposal {
	return plan.Proposal{Change: rules.Change{Option: option, Op: op, Value: value}, Rule: "a-rule", Severity: report.Warning}
}

func severe(p plan.Proposal) plan.Proposal {
	p.Rule, p.Severity = "a-severe-rule", report.Error
	return p
}

func binding(p plan.Proposal) plan.Proposal {
	p.Binding = true
	return p
}

func grow(bytes int64) plan.Proposal   { return propose("MaxHeapSize", rules.AtLeast, bytes) }
func shrink(bytes int64) plan.Proposal { return propose("MaxHeapSize", rules.AtMost, bytes) }
func enable(flag string) plan.Proposal { return propose(flag, rules.Set, true) }
func drop(flag string) plan.Proposal   { return propose(flag, rules.Remove, nil) }

type planTest struct {
	// options is "?" when they are not known. The JDK is 21 unless given.
	options       string
	jdks          []int
	scan          facts.Scan
	machine, live int64
	proposals     []plan.Proposal
	add, remove   string
	note          string
}

func (test planTest) make(t *testing.T) report.Plan {
	line, err := hotspot.Parse(strings.TrimPrefix(test.options, "?"))
	if err != nil {
		t.Fatal(err)
	}
	s := plan.Setting{
		Options: line.Options, Complete: test.options != "?", JDKs: test.jdks, Collector: event.G1, Goal: test.scan.Goal,
		Budget: test.scan.Budget(line.Options, test.machine, 0), MemoryBytes: max(test.machine, test.scan.MemoryLimitBytes), LiveBytes: test.live,
	}
	if s.JDKs == nil {
		s.JDKs = []int{21}
	}
	if chosen := line.Options.Collectors(); len(chosen) > 0 {
		s.Collector = chosen[0]
	}
	s.HeapBytes, _ = line.Options.MaxHeap(s.MemoryBytes)
	s.InitialHeapBytes, _ = line.Options.Int("InitialHeapSize")
	return plan.Make(s, test.proposals)
}

func check(t *testing.T, tests map[string]planTest) {
	for name, test := range tests {
		t.Run(name, func(t *testing.T) {
			got := test.make(t)
			add, remove, notes := strings.Join(got.Add, " "), strings.Join(got.Remove, " "), strings.Join(got.Notes, " ")
			if add != test.add || remove != test.remove || !strings.Contains(notes, test.note) || test.note == "" && notes != "" {
				t.Errorf("got add %q, remove %q, notes %q\nwant add %q, remove %q, note %q", add, remove, notes, test.add, test.remove, test.note)
			}
		})
	}
}

func ask(proposals ...plan.Proposal) []plan.Proposal { return proposals }

func TestHeap(t *testing.T) {
	const inContainer = "CommandLine flags: -XX:InitialHeapSize=67108864 -XX:MaxHeapSize=2147483648 -XX:MaxRAMPercentage=50.0"
	roomy, young := facts.Scan{HeapLimitBytes: units.TiB}, propose("-Xmn", rules.Set, 256*mib)
	check(t, map[string]planTest{
		"rounds up":                  {options: "-Xmx1g", scan: roomy, proposals: ask(grow(2900 * mib)), add: "-Xmx3g", remove: "-Xmx1g"},
		"is large enough":            {options: "-Xmx4g", scan: roomy, proposals: ask(grow(3 * gib))},
		"-Xms follows":               {options: "-Xms1g -Xmx1g", scan: roomy, proposals: ask(grow(2 * gib)), add: "-Xmx2g -Xms2g", remove: "-Xmx1g -Xms1g"},
		"a small -Xms stays":         {options: "-Xms64m -Xmx1g", scan: roomy, proposals: ask(grow(2 * gib)), add: "-Xmx2g", remove: "-Xmx1g"},
		"-Xms stays under":           {options: "-Xmx1g", proposals: ask(propose("InitialHeapSize", rules.AtLeast, 2*gib)), add: "-Xms1g"},
		"no limit":                   {options: "-Xmx1g", proposals: ask(grow(4 * gib)), note: "should grow to 4 GiB, which takes about 5.2 GiB"},
		"the machine":                {options: "-Xmx1g", machine: 16 * gib, proposals: ask(grow(4 * gib)), add: "-Xmx4g", remove: "-Xmx1g", note: "of the machine's 16 GiB"},
		"the heap limit":             {options: "-Xmx1g", scan: facts.Scan{HeapLimitBytes: 1501 * mib}, proposals: ask(grow(4 * gib)), add: "-Xmx1500m", remove: "-Xmx1g", note: "--heap-limit allows"},
		"the memory limit":           {options: "-Xmx1g", scan: facts.Scan{MemoryLimitBytes: 2 * gib}, proposals: ask(grow(4 * gib)), add: "-Xmx1408m", remove: "-Xmx1g", note: "--memory-limit allows"},
		"direct memory":              {options: "-Xmx1g -XX:MaxDirectMemorySize=1g", scan: facts.Scan{MemoryLimitBytes: 2 * gib}, proposals: ask(grow(4 * gib)), note: "--memory-limit allows"},
		"a limit under the live set": {options: "-Xmx1g", scan: facts.Scan{HeapLimitBytes: gib}, live: 990 * mib, proposals: ask(grow(3 * gib)), note: "No option cures this"},
		"percentages": {options: "-XX:MaxRAMPercentage=25", scan: facts.Scan{MemoryLimitBytes: 8 * gib}, proposals: ask(grow(5 * gib)),
			add: "-XX:MaxRAMPercentage=62.5", remove: "-XX:MaxRAMPercentage=25"},
		"percentages of MaxRAM": {options: "-XX:MaxRAM=4g -XX:MaxRAMPercentage=25", machine: 64 * gib, scan: roomy, proposals: ask(grow(2 * gib)),
			add: "-XX:MaxRAMPercentage=50.0", remove: "-XX:MaxRAMPercentage=25"},
		"the host's memory, in a container": {options: inContainer, jdks: []int{8}, machine: 64 * gib, proposals: ask(grow(3 * gib)), note: "Give --memory-limit"},
		"no percentage of that": {options: inContainer, jdks: []int{8}, machine: 64 * gib, scan: roomy, proposals: ask(grow(3 * gib)),
			add: "-Xmx3g", remove: "-Xmx2g -XX:MaxRAMPercentage=50.0"},
		"-Xms makes room for -Xmn":   {options: "-XX:+UseSerialGC -Xms64m -Xmx768m", proposals: ask(young), add: "-Xms512m -Xmn256m", remove: "-Xms64m"},
		"-Xmn shrinks with the heap": {options: "-XX:+UseSerialGC -Xmx768m", proposals: ask(young, shrink(192*mib)), add: "-Xmx192m -Xmn64m", remove: "-Xmx768m"},
		"compressed oops":            {options: "-Xmx20g", scan: roomy, proposals: ask(grow(36 * gib)), add: "-Xmx31g", remove: "-Xmx20g", note: "stays under 32 GiB"},
		"well past them":             {options: "-Xmx30g -XX:+UseCompressedOops", scan: roomy, proposals: ask(grow(64 * gib)), add: "-Xmx64g", remove: "-Xmx30g -XX:+UseCompressedOops", note: "twice the space"},
		"ZGC has none":               {options: "-XX:+UseZGC -Xmx20g", scan: roomy, proposals: ask(grow(36 * gib)), add: "-Xmx36g", remove: "-Xmx20g"},
		"shrinks":                    {options: "-Xms2g -Xmx4g -Xmn1g", proposals: ask(shrink(530 * mib)), add: "-Xmx512m -Xms512m", remove: "-Xmx4g -Xmn1g -Xms2g"},
		"not below live data":        {options: "-Xmx4g", live: gib, proposals: ask(shrink(gib)), note: "No option fits 1 GiB"},
		"severity decides":           {options: "-Xmx2g", scan: roomy, proposals: ask(grow(4*gib), severe(shrink(gib))), add: "-Xmx1g", remove: "-Xmx2g", note: "4 GiB would be better, but a-severe-rule comes first"},
		"a limit outranks it":        {options: "-Xmx2g", proposals: ask(severe(grow(4*gib)), binding(shrink(gib))), add: "-Xmx1g", remove: "-Xmx2g", note: "a-rule comes first"},
		"the greatest need":          {options: "-Xmx1g", scan: roomy, proposals: ask(grow(4*gib), severe(grow(2*gib))), add: "-Xmx4g", remove: "-Xmx1g"},
	})
}

func TestAnInitialHeapThatTheJVMChoseIsLeftToIt(t *testing.T) {
	setting := plan.Setting{
		Options: hotspot.Options{hotspot.ParseOption("-Xmx64m")}, Complete: true, JDKs: []int{21},
		HeapBytes: 64 * mib, InitialHeapBytes: 64 * mib, Budget: facts.Budget{HeapBytes: gib},
	}
	if got := plan.Make(setting, ask(grow(256*mib))).Add; !slices.Equal(got, []string{"-Xmx256m"}) {
		t.Errorf("the plan adds %q, want -Xmx256m alone", got)
	}
}

func TestCollector(t *testing.T) {
	const cms = "-XX:+UseConcMarkSweepGC -Xmn64m -XX:CMSInitiatingOccupancyFraction=90"
	latency, earlier := facts.Scan{Goal: facts.Latency}, propose("CMSInitiatingOccupancyFraction", rules.AtMost, int64(60))
	check(t, map[string]planTest{
		"stays without a goal": {options: "-XX:+UseParallelGC", proposals: ask(enable("UseG1GC")), note: "give --goal"},
		"switches with one": {options: "-XX:+UseParallelGC -XX:SurvivorRatio=4 -Xss2m", scan: latency, proposals: ask(enable("UseG1GC"), propose("NewRatio", rules.Set, int64(1))),
			add: "-XX:+UseG1GC", remove: "-XX:+UseParallelGC -XX:SurvivorRatio=4"},
		"one of two": {options: "-XX:+UseSerialGC", scan: latency, proposals: ask(enable("UseG1GC"), severe(enable("UseZGC"))), add: "-XX:+UseZGC", remove: "-XX:+UseSerialGC"},
		"deprecated, no goal": {options: cms, jdks: []int{11}, proposals: ask(earlier),
			add: "-XX:CMSInitiatingOccupancyFraction=60", remove: "-XX:CMSInitiatingOccupancyFraction=90"},
		"deprecated, a goal": {options: cms, jdks: []int{11}, scan: latency, proposals: ask(earlier), add: "-XX:+UseG1GC", remove: cms},
		"gone":               {options: cms, jdks: []int{17}, proposals: ask(earlier), add: "-XX:+UseG1GC", remove: cms},
		"not on this JDK":    {options: "-XX:+UseG1GC", jdks: []int{8}, scan: latency, proposals: ask(enable("UseZGC")), note: "does not take it"},
	})
}

func TestFlags(t *testing.T) {
	reserve := propose("G1ReservePercent", rules.AtLeast, int64(20))
	permGen := propose("PermSize", rules.AtLeast, 128*mib)
	check(t, map[string]planTest{
		"nothing asked":       {options: "-Xmx1g"},
		"already so":          {options: "-XX:G1ReservePercent=25", proposals: ask(reserve)},
		"so by default":       {options: "-Xmx1g", proposals: ask(propose("G1ReservePercent", rules.AtLeast, int64(5)))},
		"back to the default": {options: "-XX:-G1UseAdaptiveIHOP", proposals: ask(enable("G1UseAdaptiveIHOP")), remove: "-XX:-G1UseAdaptiveIHOP"},
		"every spelling":      {options: "-Xmn1g -XX:NewSize=2g", proposals: ask(drop("NewSize")), remove: "-Xmn1g -XX:NewSize=2g"},
		"remove against set":  {options: "-XX:G1ReservePercent=1", proposals: ask(reserve, severe(drop("G1ReservePercent"))), remove: "-XX:G1ReservePercent=1"},
		"an unlock": {options: "-Xmx1g", proposals: ask(reserve, propose("G1NewSizePercent", rules.Set, int64(10))),
			add: "-XX:+UnlockExperimentalVMOptions -XX:G1ReservePercent=20 -XX:G1NewSizePercent=10", note: "must come before"},
		"logging adds up": {options: "-Xlog:gc", proposals: ask(propose("-Xlog", rules.Set, "safepoint"), propose("-Xlog", rules.Set, "gc+age")), add: "-Xlog:safepoint -Xlog:gc+age"},
		"a misspelt value": {options: "-XX:MaxRAMPercentage=75", jdks: []int{8}, proposals: ask(propose("MaxRAMPercentage", rules.Set, 75.0)),
			add: "-XX:MaxRAMPercentage=75.0", remove: "-XX:MaxRAMPercentage=75"},
		"unknown options": {options: "?", proposals: ask(reserve, drop("NewSize")), add: "-XX:G1ReservePercent=20", note: "where set: -Xmn"},
		"unknown JDK":     {options: "-XX:+UseZGC", jdks: []int{17, 21, 25}, proposals: ask(enable("ZGenerational")), note: "Name the JDK"},
		"out of range":    {options: "-Xmx1g", jdks: []int{17}, proposals: ask(propose("G1HeapRegionSize", rules.Set, 64*mib)), note: "does not take it"},
		"PermGen, JDK 7":  {options: "-Xmx1g", jdks: plan.Candidates(event.JVM{PermGen: true}), proposals: ask(permGen), add: "-XX:PermSize=128m"},
		"PermGen, JDK 8":  {options: "-Xmx1g", jdks: []int{8}, proposals: ask(permGen), note: "does not take it"},
		"no such option":  {options: "-Xmx1g", proposals: ask(enable("UseMagic")), note: "a-rule proposes is left out"},
		"as JDK 8 lists them": {options: "CommandLine flags: -XX:InitialHeapSize=268435456 -XX:MaxHeapSize=1073741824 -XX:+UseParallelGC", jdks: []int{8},
			scan: facts.Scan{HeapLimitBytes: 4 * gib}, proposals: ask(grow(2 * gib)), add: "-Xmx2g", remove: "-Xmx1g"},
	})
}

func TestOptionsKeepBystandersAndNoSecrets(t *testing.T) {
	got := planTest{
		options: "-Xss2m -Dkey=secret -XX:OnError=secret -Xlog:gc -Xmx1g", scan: facts.Scan{HeapLimitBytes: 2 * gib},
		proposals: ask(grow(2*gib), severe(enable("AlwaysPreTouch"))),
	}.make(t)
	if want := []string{"-Xss2m", "-Xmx2g", "-XX:+AlwaysPreTouch"}; !slices.Equal(got.Options, want) {
		t.Errorf("options are %q, want %q", got.Options, want)
	}
	if len(got.Changes) != 2 || got.Changes[0].Rules[0] != "a-rule" || got.Changes[1].Rules[0] != "a-severe-rule" {
		t.Errorf("changes are %+v, want one for each rule", got.Changes)
	}
}

func TestNotesSayWhatThePlanLeavesUndone(t *testing.T) {
	setting := plan.Setting{JDKs: []int{21}, Complete: true, Incurable: []string{"a-leak"}, Faults: []string{"a-rule", "a-conflict"}}
	notes := plan.Make(setting, ask(enable("AlwaysPreTouch"))).Notes
	if len(notes) != 2 || !strings.Contains(notes[0], "No option cures a-leak") || !strings.Contains(notes[1], "does not settle a-conflict") {
		t.Errorf("notes are %q", notes)
	}
}

func TestGrowthThatMayFeedALeakIsNoted(t *testing.T) {
	setting := plan.Setting{JDKs: []int{21}, Complete: true, HeapBytes: gib, Budget: facts.Budget{HeapBytes: 4 * gib, Flag: "--heap-limit"}, Unsettled: stats.Rise{From: 200 * mib, To: 600 * mib}}
	if notes := plan.Make(setting, ask(grow(2*gib))).Notes; len(notes) != 1 || !strings.Contains(notes[0], "from 200 MiB to 600 MiB") {
		t.Errorf("with more heap, the notes are %q", notes)
	}
	if notes := plan.Make(setting, ask(enable("AlwaysPreTouch"))).Notes; len(notes) != 0 {
		t.Errorf("without, the notes are %q", notes)
	}
}

func TestSomePlansStayEmpty(t *testing.T) {
	for name, setting := range map[string]plan.Setting{
		"OpenJ9": {Collector: event.OpenJ9, HeapBytes: gib},
		"a heap that may be large enough already": {Collector: event.CMS, HeapBytes: 1950 * mib, HeapGuessed: true},
	} {
		setting.JDKs, setting.Budget = []int{8}, facts.Budget{HeapBytes: 4 * gib}
		if got := plan.Make(setting, ask(grow(2*gib))); len(got.Add)+len(got.Notes) > 0 {
			t.Errorf("%s: the plan adds %q, and notes %q", name, got.Add, got.Notes)
		}
	}
}

func ExampleMake() {
	line, err := hotspot.Parse("-Xms1g -Xmx1g -Xmn64m")
	if err != nil {
		log.Fatal(err)
	}
	made := plan.Make(plan.Setting{
		Options: line.Options, Complete: true, JDKs: []int{21}, Collector: event.G1,
		HeapBytes: units.GiB, InitialHeapBytes: units.GiB, Budget: facts.Budget{HeapBytes: 2 * units.GiB, Flag: "--heap-limit"},
	}, []plan.Proposal{
		{Rule: "heap-too-small", Change: rules.Change{Option: "MaxHeapSize", Op: rules.AtLeast, Value: 3 * units.GiB}},
		{Rule: "young-too-small", Change: rules.Change{Option: "NewSize", Op: rules.Remove}},
	})
	fmt.Println("add", made.Add, "remove", made.Remove)
	fmt.Println(made.Notes[0])
	// Output:
	// add [-Xmx2g -Xms2g] remove [-Xmx1g -Xms1g -Xmn64m]
	// A heap of 3 GiB would be better, but --heap-limit allows 2 GiB.
}
