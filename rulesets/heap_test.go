package rulesets_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/jvmadvise/jvmadvise/advisor"
	"github.com/jvmadvise/jvmadvise/report"
)

// A collector writes the records of one collection of the old generation, which leaves so many MiB.
type collector struct {
	name    string
	records func(left int) []string
}

func fullGCs(name, cause string) collector {
	return collector{name, func(left int) []string {
		return []string{fmt.Sprintf("Pause Full (%s) 900M->%dM(1000M) 900.000ms", cause, left)}
	}}
}

var g1Markings = collector{"G1", func(left int) []string {
	young := func(kind string) string {
		return fmt.Sprintf("Pause Young (%s) (G1 Evacuation Pause) 900M->%dM(1000M) 5.000ms", kind, left)
	}
	still := fmt.Sprintf("%[1]dM->%[1]dM(1000M) 1.000ms", left)
	return []string{young("Concurrent Start"), "Pause Remark " + still, "Pause Cleanup " + still, young("Prepare Mixed"), young("Mixed"), young("Normal")}
}}

// warnsOf scans a log in which twenty collections leave from one size to another.
func (c collector) warnsOf(t *testing.T, from, to int) (rules []string) {
	t.Helper()
	log, seconds, id := "[0.001s] Using "+c.name+"\n", 0, -1
	for i := range 20 {
		for _, record := range c.records(from + (to-from)*i/19) {
			if seconds += 10; !strings.HasPrefix(record, "Pause Cleanup") {
				id++
			}
			log += fmt.Sprintf("[%d.000s] GC(%d) %s\n", seconds, id, record)
		}
	}
	scanned, err := advisor.Scan(t.Context(), []string{"-"}, advisor.Options{Stdin: strings.NewReader(log), JVMOptions: "-Xmx1000m"})
	if err != nil || len(scanned.Diagnostics) > 0 {
		t.Fatal(err, scanned)
	}
	for _, f := range scanned.Findings {
		if f.Severity >= report.Warning {
			rules = append(rules, f.Rule)
		}
	}
	return rules
}

func TestWhatACollectorLeavesIsNoFault(t *testing.T) {
	for name, test := range map[string]struct {
		collector
		from, to int
		rule     string
		want     bool
	}{
		"growth under Parallel":            {fullGCs("Parallel", "Ergonomics"), 400, 570, "memory-leak", true},
		"what Serial may not compact":      {fullGCs("Serial", "Allocation Failure"), 400, 570, "memory-leak", false},
		"growth under G1":                  {g1Markings, 400, 750, "memory-leak", true},
		"what G1 may leave in its regions": {g1Markings, 400, 580, "memory-leak", false},
		"full GCs for room":                {fullGCs("Parallel", "Ergonomics"), 700, 700, "heap-too-small", true},
		"full GCs on request":              {fullGCs("Parallel", "System.gc()"), 700, 700, "heap-too-small", false},
	} {
		if got := test.warnsOf(t, test.from, test.to); slices.Contains(got, test.rule) != test.want {
			t.Errorf("%s: the warnings are %s", name, got)
		}
	}
}
