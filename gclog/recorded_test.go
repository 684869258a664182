package gclog

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/jvmadvise/jvmadvise/gclog/event"
	"github.com/jvmadvise/jvmadvise/units"
)

func TestRecordings(t *testing.T) { checkRecordings(t, recordedFolder) }

func checkRecordings(t *testing.T, folder string) {
	for _, name := range recordings(t, folder) {
		t.Run(name, func(t *testing.T) {
			text := recording(t, folder, name)
			run := onlyRun(t, source(name, text))
			if !strings.Contains(name, "-"+strings.ToLower(string(run.JVM.Collector))) || run.JVM.Collector == "" {
				t.Errorf("collector is %q", run.JVM.Collector)
			}
			if jdk := run.JVM.JDK; jdk != 0 && !strings.HasPrefix(name, fmt.Sprintf("jdk%d-", jdk)) {
				t.Errorf("JDK is %d", jdk)
			}
			if run.Unread != 0 {
				t.Errorf("%d records are unread", run.Unread)
			}
			checkAgainstBeans(t, run, text)
			checkAgainstText(t, run, text)
			checkSizes(t, run)
			checkOrder(t, run)
			if all := fmt.Sprint(run.Details, run.Phases); strings.Contains(all, "s3cret") || len(run.Details) < min(run.Pauses.Len(), 10) {
				t.Errorf("details are too few or quote the program: %s", all)
			}
		})
	}
}

// checkAgainstBeans compares with what the JVM counted itself. A concurrent
// collector can finish one more cycle after the beans are read.
func checkAgainstBeans(t *testing.T, run *event.Run, text string) {
	beans := map[string]int{}
	for _, match := range regexp.MustCompile(`(?m)^bean (.+): (\d+)$`).FindAllStringSubmatch(text, -1) {
		beans[match[1]], _ = strconv.Atoi(match[2])
	}
	agree := func(what string, got, want, late int) {
		if got < want || got > want+late || want == 0 {
			t.Errorf("read %d %s, the beans say %d: %v", got, what, want, beans)
		}
	}
	young, full := count(&run.Pauses, ofKind(event.Young, event.Mixed)), count(&run.Pauses, ofKind(event.Full))
	switch run.JVM.Collector {
	case event.Serial:
		agree("full collections", full, beans["MarkSweepCompact"], 0)
	case event.Parallel:
		agree("young collections", young, beans["PS Scavenge"], 0)
		agree("full collections", full, beans["PS MarkSweep"], 0)
	case event.G1:
		agree("young collections", young, beans["G1 Young Generation"], 1)
		agree("full collections", full, beans["G1 Old Generation"], 0)
	case event.Shenandoah:
		agree("pauses", run.Pauses.Len(), beans["Shenandoah Pauses"], 5)
	case event.ZGC:
		agree("cycles", run.Cycles.Len(), beans["ZGC Cycles"]+beans["ZGC Minor Cycles"]+beans["ZGC Major Cycles"], 3)
		if run.Logged.Pauses {
			agree("pauses", run.Pauses.Len(), beans["ZGC Pauses"]+beans["ZGC Minor Pauses"]+beans["ZGC Major Pauses"], 9)
		}
	}
}

// checkAgainstText compares with a plain search for what the JVM prints once for each event.
func checkAgainstText(t *testing.T, run *event.Run, text string) {
	for pattern, got := range map[string]int{
		`[Cc]oncurrent mode failure`:                             count(&run.Pauses, flagged(event.ConcurrentModeFailure)),
		`(?m)\(promotion failed\)|Promotion failed$|--\[P`:       count(&run.Pauses, flagged(event.PromotionFailure)),
		`[Tt]o-space exhausted|\(Evacuation Failure|[)\n]-- +\d`: count(&run.Pauses, flagged(event.EvacuationFailure)),
		`Total time for which|Safepoint "`:                       run.Safepoints.Len(),
		`(Allocation|Relocation) Stall \(.*ms`:                   run.Stalls.Len(),
	} {
		if want := len(regexp.MustCompile(pattern).FindAllString(text, -1)); got != want {
			t.Errorf("read %d, the log has %d of %s", got, want, pattern)
		}
	}
}

// checkSizes holds the generations, which come from other lines, to the heap.
func checkSizes(t *testing.T, run *event.Run) {
	// Unified logs round the heap down to a MiB, and G1's regions are partly empty.
	slack := units.MiB + 4*run.JVM.RegionBytes
	for p := range run.Pauses.All() {
		if !p.Young.After.Known() || !p.Old.After.Known() || p.Kind > event.Full {
			continue
		}
		parts := p.Young.After.Bytes() + p.Old.After.Bytes() + p.HumongousAfter.Bytes()
		if difference := parts - p.Heap.After.Bytes(); difference > slack || difference < -slack {
			t.Errorf("line %d: the generations hold %d bytes, the heap %d", p.Place.Line, parts, p.Heap.After.Bytes())
		}
	}
}

func checkOrder(t testing.TB, run *event.Run) {
	t.Helper()
	series := map[string][]time.Duration{}
	for e := range run.Pauses.All() {
		series["pauses"] = append(series["pauses"], e.Start)
	}
	for e := range run.Cycles.All() {
		series["cycles"] = append(series["cycles"], e.Start)
	}
	for e := range run.Stalls.All() {
		series["stalls"] = append(series["stalls"], e.Start)
	}
	for e := range run.Safepoints.All() {
		series["safepoints"] = append(series["safepoints"], e.Start)
	}
	for name, starts := range series {
		if !slices.IsSorted(starts) || starts[0] < run.First || starts[len(starts)-1] > run.Last || run.First < 0 {
			t.Errorf("%s are out of order, or not within %v to %v: %v", name, run.First, run.Last, starts)
		}
	}
}

func TestConcurrentModeFailureIsInferredAtInfoLevel(t *testing.T) {
	text := recorded(t, "jdk11-cms")
	want := strings.Count(text, "Concurrent mode failure")
	run := onlyRun(t, source("gc.log", regexp.MustCompile(`(?m)^.*\[debug *\].*\n`).ReplaceAllString(text, "")))
	if got := count(&run.Pauses, flagged(event.ConcurrentModeFailure)); got != want || want == 0 {
		t.Errorf("inferred %d failures, the debug lines say %d", got, want)
	}
}

func TestRegionSizeIsInferredWithoutHeader(t *testing.T) {
	text := recorded(t, "jdk25-g1")
	_, headless, _ := strings.Cut(text, "GC(3)")
	whole, cut := onlyRun(t, source("a", text)), onlyRun(t, source("b", headless))
	if cut.JVM.RegionBytes != whole.JVM.RegionBytes || whole.JVM.RegionBytes != units.MiB {
		t.Errorf("inferred %d, the header says %d", cut.JVM.RegionBytes, whole.JVM.RegionBytes)
	}
}

func TestStatisticsTableNamesSafepoints(t *testing.T) {
	text := recorded(t, "jdk8-cms-table")
	isRow := regexp.MustCompile(`^[\d.]+: [A-Za-z_ ]+ \[ +\d`)
	var table, rest strings.Builder
	for line := range strings.Lines(text) {
		if isRow.MatchString(line) {
			table.WriteString(line)
		} else {
			rest.WriteString(line)
		}
	}
	for name, sources := range map[string][]Source{
		"in the log": {source("gc.log", text)},
		"beside it":  {source("stdout", table.String()), source("gc.log", rest.String())},
		"by itself":  {source("stdout", table.String())},
	} {
		run := onlyRun(t, sources...)
		for _, operation := range []string{"ThreadDump", "GenCollectForAllocation", "CMS_Final_Remark"} {
			got := count(&run.Safepoints, func(s *event.Safepoint) bool { return s.Operation.String() == operation })
			if want := strings.Count(table.String(), operation); got != want || want == 0 {
				t.Errorf("%s: %d safepoints for %s, want %d", name, got, operation, want)
			}
		}
	}
}

func TestWhatIsLogged(t *testing.T) {
	for name, want := range map[string]event.Logged{
		"jdk21-zgc-plain":     {Stalls: true},
		"jdk25-zgc":           {Pauses: true, Stalls: true, Safepoints: true},
		"jdk17-shenandoah":    {Pauses: true, Safepoints: true},
		"jdk8-parallel-plain": {Pauses: true, Stalls: true},
	} {
		if got := onlyRun(t, source(name, recorded(t, name))).Logged; got != want {
			t.Errorf("%s: got %+v, want %+v", name, got, want)
		}
	}
}

func TestClocks(t *testing.T) {
	for name, want := range map[string]struct {
		clock event.Clock
		dated bool
	}{
		"jdk8-serial": {event.Uptime, true}, "jdk8-parallel-plain": {event.Untimed, false},
		"jdk11-g1-dates": {event.Elapsed, true}, "jdk17-g1-bare": {event.Untimed, false},
		"jdk17-zgc": {event.Uptime, false}, "jdk21-parallel-nanos": {event.Elapsed, false}, "jdk25-g1": {event.Uptime, true},
	} {
		run := onlyRun(t, source(name, recorded(t, name)))
		if run.Clock != want.clock || run.Origin.IsZero() == want.dated || run.Last > time.Minute {
			t.Errorf("%s: clock %d from %v until %v, want %+v", name, run.Clock, run.Origin, run.Last, want)
		}
	}
}
