package stats_test

import (
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/jvmadvise/jvmadvise/gclog/event"
	"github.com/jvmadvise/jvmadvise/gclog/stats"
	"github.com/jvmadvise/jvmadvise/units"
)

const ms = time.Millisecond

func runOf(collector event.Collector, pauses ...event.Pause) *event.Run {
	run := &event.Run{Clock: event.Uptime, JVM: event.JVM{Collector: collector}, Logged: event.Logged{Pauses: true}}
	for _, p := range pauses {
		run.Pauses.Append(p)
		run.Last = p.Start + p.Duration
	}
	return run
}

func space(before, after int64) event.Space {
	return event.Space{Before: event.SizeOf(before * units.MiB), After: event.SizeOf(after * units.MiB)}
}

func randomPauses(n int, seed uint64) []event.Pause {
	random := rand.New(rand.NewPCG(seed, 0))
	pauses := make([]event.Pause, n)
	var now time.Duration
	for i := range pauses {
		now += time.Duration(random.IntN(50_000)) * time.Microsecond
		length := time.Duration(math.Exp(random.Float64()*12)) * time.Microsecond
		pauses[i] = event.Pause{Start: now, Duration: length, Heap: space(90, 40), Young: space(52, 2)}
		now += length
	}
	return pauses
}

func Example() {
	run := runOf(event.Serial,
		event.Pause{Start: 1 * time.Second, Duration: 4 * ms, Heap: space(100, 20)},
		event.Pause{Start: 2 * time.Second, Duration: 6 * ms, Heap: space(120, 25)},
		event.Pause{Start: 3 * time.Second, Duration: 90 * ms, Heap: space(125, 15), Kind: event.Full},
	)
	s := stats.Of(run)
	median, _ := s.Pauses().All.Percentile(50)
	rate, _ := s.Memory().Allocated.PerSecond()
	fmt.Println(median, units.Size(rate), units.Size(s.Live().Bytes), s.Live().Basis)
	// Output: 6ms 100 MiB 15 MiB full
}

func TestPercentilesAreNearestRanks(t *testing.T) {
	for _, n := range []int{1, 2, 7, 1000, 20_000} {
		pauses := randomPauses(n, uint64(n))
		sorted := make([]time.Duration, n)
		for i, p := range pauses {
			sorted[i] = p.Duration
		}
		slices.Sort(sorted)
		all := &stats.Of(runOf(event.G1, pauses...)).Pauses().All
		for _, thousandths := range []int{1, 50_000, 90_000, 99_000, 99_900, 99_999, 100_000} {
			want := sorted[(thousandths*n+99_999)/100_000-1]
			if got, ok := all.Percentile(float64(thousandths) / 1000); !ok || got != want {
				t.Errorf("p%v of %d: got %v, want %v", float64(thousandths)/1000, n, got, want)
			}
		}
	}
}

func TestWorstWindowAgreesWithTryingEveryEdge(t *testing.T) {
	pauses := randomPauses(300, 1)
	all := &stats.Of(runOf(event.G1, pauses...)).Pauses().All
	for _, length := range []time.Duration{ms, 100 * ms, time.Second, time.Hour} {
		var want time.Duration
		for _, edge := range pauses {
			for _, from := range []time.Duration{edge.Start, edge.Start + edge.Duration - length} {
				var stopped time.Duration
				for _, p := range pauses {
					stopped += max(min(p.Start+p.Duration, from+length)-max(p.Start, from), 0)
				}
				want = max(want, stopped)
			}
		}
		if got := all.WorstWindow(length); got.Duration != want {
			t.Errorf("window of %v: got %v stopped, want %v", length, got.Duration, want)
		}
	}
}

func TestUnknownIsNotZero(t *testing.T) {
	run := runOf(event.G1, event.Pause{Duration: ms}, event.Pause{Duration: ms})
	run.Clock = event.Untimed
	s := stats.Of(run)
	_, share := s.Share(ms)
	_, rate := s.Memory().Allocated.PerSecond()
	_, cpu := s.CPUShare(4)
	_, median := stats.Of(runOf(event.G1)).Pauses().All.Percentile(50)
	if share || rate || cpu || median || s.Live() != nil {
		t.Errorf("known: share %t, rate %t, CPU %t, median %t, live set %v", share, rate, cpu, median, s.Live())
	}
}

func TestASweepHidesNoAllocation(t *testing.T) {
	m := stats.Of(runOf(event.CMS,
		event.Pause{Start: 1 * time.Second, Heap: space(300, 210), Young: space(100, 5)},
		event.Pause{Start: 3 * time.Second, Heap: space(155, 62), Young: space(105, 4)},
	)).Memory()
	allocation, _ := m.Allocated.PerSecond()
	promotion, _ := m.Promoted.PerSecond()
	if allocation != 50*units.MiB || promotion != 4*units.MiB {
		t.Errorf("allocates %s and promotes %s a second, want 50 MiB and 4 MiB", units.Size(allocation), units.Size(promotion))
	}
}

func TestPausesAreSortedOut(t *testing.T) {
	cpu := func(p event.Pause, user, sys time.Duration) event.Pause {
		p.User, p.Sys, p.Real = event.SpanOf(user), event.SpanOf(sys), event.SpanOf(p.Duration)
		return p
	}
	s := stats.Of(runOf(event.Parallel,
		cpu(event.Pause{Duration: 9 * ms}, 0, 0), // Under one tick of the CPU clock.
		cpu(event.Pause{Start: 1 * time.Second, Duration: 500 * ms}, 40*ms, 0),
		cpu(event.Pause{Start: 2 * time.Second, Duration: 300 * ms, Kind: event.Full, Cause: event.LabelOf("System.gc()")}, 60*ms, 500*ms),
		cpu(event.Pause{Start: 3800 * ms, Duration: 200 * ms, Kind: event.Full, Cause: event.LabelOf("Ergonomics")}, 200*ms, 0),
	))
	p := s.Pauses()
	share, _ := s.CPUShare(2)
	got := fmt.Sprint(p.Forced.Total, p.FullByCause[0].Name, p.CPU.Waiting.Total, p.CPU.InKernel.Total, share)
	if want := fmt.Sprint(200*ms, "System.gc()", 500*ms, 300*ms, 0.1); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestStartupEndsWithClassLoading(t *testing.T) {
	var pauses []event.Pause
	for second := range int64(200) {
		pauses = append(pauses, event.Pause{Start: time.Duration(second) * time.Second, Duration: ms, Metaspace: event.SizeOf(min(second, 50) * units.MiB)})
	}
	s := stats.Of(runOf(event.G1, pauses...))
	if end, first, rest := s.StartupEnd(), s.Startup().Pauses().All.Count, s.Steady().Pauses().All.Count; end != 45*time.Second+ms || first != 46 || rest != 154 {
		t.Errorf("start-up ends at %v, with %d pauses and %d after", end, first, rest)
	}
}

func TestCut(t *testing.T) {
	var pauses []event.Pause
	for minute := range 60 {
		pauses = append(pauses, event.Pause{Start: time.Duration(minute) * time.Minute, Duration: time.Second})
	}
	dated := runOf(event.G1, pauses...)
	dated.Origin = time.Date(2025, 3, 1, 14, 0, 0, 0, time.FixedZone("", 2*3600))
	untimed := runOf(event.G1, event.Pause{})
	untimed.Clock = event.Untimed
	for _, test := range []struct {
		run                *event.Run
		since, until, want string
	}{
		{dated, "", "", "60 pauses"},
		{dated, "10m", "20m", "10 pauses"},
		{dated, "-5m", "", "5 pauses"},
		{dated, "2025-03-01T14:45", "", "15 pauses"},
		{dated, "", "2025-03-01T12:15:00Z", "15 pauses"},
		{dated, "2025-03-01T14:30:00.000+0200", "", "30 pauses"},
		{dated, "2h", "", "outside the run, which covers 0 ms to 59 min (2025-03-01T14:00:00+02:00"},
		{dated, "20m", "10m", "ends (10m) before it begins"},
		{dated, "noon", "", `"noon" is not a time`},
		{runOf(event.G1, pauses...), "2025-03-01", "", "has no dates"},
		{untimed, "1s", "", "has no timestamps"},
	} {
		if got := cut(test.run, test.since, test.until); !strings.Contains(got, test.want) {
			t.Errorf("from %q to %q: got %q, want %q", test.since, test.until, got, test.want)
		}
	}
}

func cut(run *event.Run, since, until string) string {
	from, err := stats.ParseBound(since)
	to, other := stats.ParseBound(until)
	if err = errors.Join(err, other); err == nil {
		run, err = stats.Cut(run, from, to)
	}
	if err != nil {
		return err.Error()
	}
	return fmt.Sprint(run.Pauses.Len(), " pauses")
}

func FuzzCut(f *testing.F) {
	f.Add("90s", "2025-03-01 14:00")
	run := runOf(event.G1, randomPauses(50, 1)...)
	run.Origin = time.Date(2025, 3, 1, 14, 0, 0, 0, time.UTC)
	f.Fuzz(func(_ *testing.T, since, until string) { cut(run, since, until) })
}

// BenchmarkFigures times what a scan asks for, beside the floor of one pass.
func BenchmarkFigures(b *testing.B) {
	run := runOf(event.G1, randomPauses(228_000, 1)...)
	b.Run("floor", func(b *testing.B) {
		for b.Loop() {
			var total time.Duration
			for p := range run.Pauses.All() {
				total += p.Duration + p.Real.Duration()
			}
			run.First = min(total, 0)
		}
	})
	b.Run("all", func(b *testing.B) {
		b.ReportAllocs()
		for b.Loop() {
			s := stats.Of(run)
			for _, p := range []float64{50, 90, 99, 99.9, 99.99, 99.999} {
				s.Pauses().All.Percentile(p)
			}
			s.Pauses().All.WorstWindow(time.Second)
			s.Live()
		}
	})
}

func TestPromotedInCycleLeavesOutTheTimePaused(t *testing.T) {
	young := func(second time.Duration, old int64) event.Pause {
		return event.Pause{Start: second * time.Second, Heap: space(old+50, old+10), Young: space(50, 0)}
	}
	pauses := []event.Pause{young(0, 0), young(1, 10), young(2, 20)}
	if _, known := stats.Of(runOf(event.Serial, pauses...)).PromotedInCycle(); known {
		t.Error("it is known without a full GC")
	}
	full := event.Pause{Start: 2 * time.Second, Duration: 2 * time.Second, Kind: event.Full, Heap: space(30, 5)}
	// 10 MiB a second, paused for half the run, and marking for four times 2 s.
	if got, _ := stats.Of(runOf(event.Serial, append(pauses, full)...)).PromotedInCycle(); got != 160*units.MiB {
		t.Errorf("got %s, want 160 MiB", units.Size(got))
	}
}

func TestAFullGCWithoutACauseIsForcedOnlyByAFullHeap(t *testing.T) {
	for name, test := range map[string]struct {
		collector        event.Collector
		used, old, grown int64
		flags            event.Flags
		forced           int
	}{
		"full":                       {collector: event.CMS, used: 95, forced: 1},
		"half empty":                 {collector: event.CMS, used: 50},
		"in pieces":                  {collector: event.CMS, used: 50, flags: event.PromotionFailure, forced: 1},
		"full until it grew":         {collector: event.Serial, used: 95, grown: 100, forced: 1},
		"just after a young GC":      {collector: event.Parallel, used: 50, forced: 1},
		"room to promote":            {collector: event.Parallel, used: 30, old: 70},
		"a young generation too big": {collector: event.Parallel, used: 10, old: 30, forced: 1},
	} {
		young := event.Pause{Heap: event.Space{Capacity: event.SizeOf(100 * units.MiB)}}
		if test.old > 0 {
			young.Old.Capacity = event.SizeOf(test.old * units.MiB)
			young.Young.Capacity = young.Heap.Capacity.Minus(young.Old.Capacity)
		}
		full := event.Pause{Kind: event.Full, Heap: space(test.used, 5), Flags: test.flags}
		full.Heap.Capacity = event.SizeOf((100 + test.grown) * units.MiB)
		if got := stats.Of(runOf(test.collector, young, full)).Pauses().Forced.Count; got != test.forced {
			t.Errorf("%s: %d forced, want %d", name, got, test.forced)
		}
	}
}

func TestEdenFillsThroughRemarkAndCleanup(t *testing.T) {
	run := runOf(event.G1,
		event.Pause{Heap: space(60, 10)},
		event.Pause{Heap: space(30, 28), Kind: event.Remark},
		event.Pause{Heap: space(48, 48), Kind: event.Cleanup},
		event.Pause{Heap: space(58, 10)},
	)
	if got := stats.Of(run).Memory().Young.Collected.Last; got != 50*units.MiB {
		t.Errorf("eden held %s, want 50 MiB", units.Size(got))
	}
}

func TestAWindowKeepsItsOutOfMemoryErrors(t *testing.T) {
	run := runOf(event.G1, event.Pause{Start: time.Second, Place: event.Place{Line: 10}}, event.Pause{Start: time.Minute, Place: event.Place{Line: 20}})
	run.OutOfMemory = []event.OutOfMemory{{Place: event.Place{Line: 11}, Reason: "early"}, {Place: event.Place{Line: 21}, Reason: "late"}}
	since, _ := stats.ParseBound("30s")
	part, err := stats.Cut(run, since, stats.Bound{})
	if err != nil || len(part.OutOfMemory) != 1 || part.OutOfMemory[0].Reason != "late" {
		t.Errorf("got %+v and %v, want the late one", part, err)
	}
}

func TestAFailureIsDoubleInOnePauseOrTwo(t *testing.T) {
	const promotion, mode = event.PromotionFailure, event.ConcurrentModeFailure
	run := runOf(event.CMS,
		event.Pause{Kind: event.Full, Flags: promotion | mode},
		event.Pause{Kind: event.Full, Flags: mode},
		event.Pause{Kind: event.Young, Flags: promotion},
		event.Pause{Kind: event.Full, Flags: mode},
		event.Pause{Kind: event.Full, Flags: promotion},
	)
	if got := stats.Of(run).Pauses().DoubleFailures.Count; got != 2 {
		t.Errorf("%d are double, want 2", got)
	}
}
