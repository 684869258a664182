package stats_test

import (
	"testing"
	"time"

	"github.com/jvmadvise/jvmadvise/gclog/event"
	"github.com/jvmadvise/jvmadvise/gclog/stats"
	"github.com/jvmadvise/jvmadvise/units"
)

// A step is one collection, and the MiB that it leaves.
type step struct {
	kind event.Kind
	left int64
}

// heapOf makes a run that allocates 100 MiB between collections, a second apart.
func heapOf(collector event.Collector, steps []step) *event.Run {
	var pauses []event.Pause
	var last int64
	for i, s := range steps {
		p := event.Pause{Start: time.Duration(i+1) * time.Second, Duration: ms, Kind: s.kind}
		if s.left > 0 {
			p.Heap, last = space(last+100, s.left), s.left
		}
		pauses = append(pauses, p)
	}
	return runOf(collector, pauses...)
}

func series(n int, at func(i int64) step) []step {
	steps := make([]step, n)
	for i := range steps {
		steps[i] = at(int64(i))
	}
	return steps
}

func TestLiveSet(t *testing.T) {
	cycle := []step{{event.Young, 300}, {event.InitialMark, 0}, {event.Remark, 0}, {event.Young, 310}, {event.Young, 120}, {event.Young, 200}}
	for name, test := range map[string]struct {
		steps []step
		want  int64
		basis stats.Basis
	}{
		"the trough after a sweep":  {series(24, func(i int64) step { return cycle[i%6] }), 120, stats.Marking},
		"a log that ends mid-sweep": {series(10, func(i int64) step { return cycle[i%6] }), 120, stats.Marking},
		"cycles back to back":       {series(24, func(i int64) step { return []step{{event.InitialMark, 0}, {event.Young, 120}, {event.Remark, 0}}[i%3] }), 120, stats.Marking},
		"a full GC in mid-cycle":    {append(cycle[:4:4], step{event.Full, 90}), 90, stats.FullGCs},
		"a full GC at start-up":     {append([]step{{event.Full, 1}}, series(20, func(i int64) step { return step{event.Young, 30 + i} })...), 49, stats.YoungGCs},
		"one burst":                 {series(12, func(i int64) step { return step{event.Full, 50 + 400*(i/6-i/7)} }), 50, stats.FullGCs},
	} {
		if got := stats.Of(heapOf(event.CMS, test.steps)).Live(); got.Bytes != test.want*units.MiB || got.Basis != test.basis {
			t.Errorf("%s: got %s by %s, want %d MiB by %s", name, units.Size(got.Bytes), got.Basis, test.want, test.basis)
		}
	}
}

func TestLiveSetOfConcurrentCycles(t *testing.T) {
	run := runOf(event.ZGC)
	for i := range time.Duration(10) {
		cycle := event.Cycle{Start: i * time.Second, Duration: 100 * ms, Heap: space(500, 200), Allocated: event.SizeOf(20 * units.MiB), YoungOnly: i%2 == 0}
		if !cycle.YoungOnly {
			cycle.Live = event.SizeOf(80 * units.MiB)
		}
		run.Cycles.Append(cycle)
	}
	s := stats.Of(run)
	if rate, _ := s.Memory().Allocated.PerSecond(); s.Live().Bytes != 80*units.MiB || rate != 320*units.MiB {
		t.Errorf("got %s alive and %s a second, want 80 MiB and 320 MiB", units.Size(s.Live().Bytes), units.Size(rate))
	}
}

func TestTrendTellsALeak(t *testing.T) {
	full := func(left int64) step { return step{event.Full, left} }
	// until has only young collections up to a step, and only full ones from there.
	until := func(first, i, left int64) step {
		if i < first {
			return step{event.Young, left}
		}
		return full(left)
	}
	for name, test := range map[string]struct {
		at    func(i int64) step
		leaks bool
	}{
		"steady growth":                  {func(i int64) step { return full(50 + i) }, true},
		"growth under bursts":            {func(i int64) step { return full(50 + i + 80*(i%3)) }, true},
		"one full GC, at the end":        {func(i int64) step { return until(99, i, 50+i) }, true},
		"a cache, garbage, two full GCs": {func(i int64) step { return until(98, i, 10+i-40*(i/98)) }, false},
		"three full GCs that free much": {func(i int64) step {
			if i > 0 && i%33 == 0 {
				return full(50 + i)
			}
			return step{event.Young, 50 + i + 3*(i%33)/2}
		}, true},
		"a cache that fills between two full GCs": {func(i int64) step {
			if left, collected := map[int64]int64{37: 60, 75: 83, 87: 81}[i]; collected {
				return full(left)
			}
			return step{event.Young, 28 + i}
		}, false},
		"a load, then a plateau that sinks": {func(i int64) step { return until(30, i, min(10+3*i, 103-i/30+3*(i/90))) }, false},
		"a cache that fills":                {func(i int64) step { return full(50 + min(i, 60)) }, false},
		"one step up":                       {func(i int64) step { return full(50 + 100*(i/80)) }, false},
		"bursts":                            {func(i int64) step { return full(50 + 80*(i%3)) }, false},
		"promoted garbage":                  {func(i int64) step { return until(96, i, 50+i*(1-i/96)) }, false},
		"a cache that fills after the last full GC": {func(i int64) step {
			if i < 30 {
				return full(50 + i)
			}
			return step{event.Young, 50 + min(i, 70)}
		}, false},
		"full GCs only while a cache fills": {func(i int64) step {
			if i < 60 {
				return full(50 + i)
			}
			return step{event.Young, 112}
		}, false},
	} {
		trend := stats.Of(heapOf(event.Serial, series(100, test.at))).Live().Trend
		if isLeak(trend) != test.leaks {
			t.Errorf("%s: the trend is %+v", name, trend)
		}
	}
}

func TestOneMarkingVouchesForWhatWasPromoted(t *testing.T) {
	for name, test := range map[string]struct {
		end   []step
		leaks bool
	}{
		"little is freed":        {[]step{{event.Young, 104}, {event.Young, 105}, {event.InitialMark, 0}}, true},
		"a third is freed":       {[]step{{event.Young, 70}, {event.Young, 71}, {event.InitialMark, 0}}, false},
		"the log ends mid-sweep": {[]step{{event.Young, 110}, {event.Young, 104}}, false},
	} {
		steps := series(100, func(i int64) step { return step{event.Young, 10 + i} })
		steps = append(append(steps, step{event.InitialMark, 0}, step{event.Remark, 0}), test.end...)
		if trend := stats.Of(heapOf(event.CMS, steps)).Live().Trend; isLeak(trend) != test.leaks {
			t.Errorf("%s: the trend is %+v", name, trend)
		}
	}
}

func TestWhatAProgramFreesAsItDiesDoesNotHideALeak(t *testing.T) {
	steps := append(series(200, func(i int64) step { return step{event.Full, 50 + i} }), step{event.Full, 2})
	if trend := stats.Of(heapOf(event.Serial, steps)).Live().Trend; !isLeak(trend) {
		t.Errorf("the trend is %+v", trend)
	}
}

func TestADipAtTheVeryEndDoesNotHideALeak(t *testing.T) {
	steps := append(series(200, func(i int64) step { return step{event.Full, 50 + i} }), step{event.Full, 150})
	if trend := stats.Of(heapOf(event.Serial, steps)).Live().Trend; !isLeak(trend) {
		t.Errorf("the trend is %+v", trend)
	}
}

func TestAZigzagIsNoLeak(t *testing.T) {
	levels := []int64{57, 57, 68, 60, 80, 63, 79, 68, 72}
	if trend := stats.Of(heapOf(event.Serial, series(len(levels), func(i int64) step { return step{event.Full, levels[i]} }))).Live().Trend; isLeak(trend) {
		t.Errorf("the trend is %+v", trend)
	}
}

func TestLongerMarkingsAreNoGrowth(t *testing.T) {
	var steps []step
	for cycle := range int64(12) {
		// Each marking begins at 300 MiB and frees 200, but ever more is promoted meanwhile.
		steps = append(steps, step{event.Young, 300}, step{event.InitialMark, 0}, step{event.Young, 300 + 10*cycle},
			step{event.Remark, 0}, step{event.Young, 100 + 10*cycle})
	}
	if trend := stats.Of(heapOf(event.CMS, steps)).Live().Trend; trend.From.Bytes != 100*units.MiB || trend.To.Bytes != 100*units.MiB {
		t.Errorf("the trend is %+v, want 100 MiB throughout", trend)
	}
}

func TestAFullGCAfterMarkingsOnlyCapsTheirTrend(t *testing.T) {
	var steps []step
	for cycle := range int64(12) {
		steps = append(steps, step{event.Young, 300 + 10*cycle}, step{event.InitialMark, 0}, step{event.Remark, 0}, step{event.Young, 100 + 10*cycle})
	}
	steps = append(steps, step{event.InitialMark, 0}, step{event.Young, 220}, step{event.Young, 230}, step{event.Full, 170}, step{event.Young, 180})
	if trend := stats.Of(heapOf(event.G1, steps)).Live().Trend; !isLeak(trend) || trend.To.Bytes != 170*units.MiB {
		t.Errorf("the trend is %+v, want a leak up to 170 MiB", trend)
	}
}

func TestGrowthIsUnsettledUntilOldCollectionsShowItsEnd(t *testing.T) {
	for name, test := range map[string]struct {
		fullAt   []int64
		from, to int64
	}{
		"none":         {nil, 20, 109},
		"one":          {[]int64{60}, 20, 50},
		"two, alike":   {[]int64{60, 90}, 0, 0},
		"three, ample": {[]int64{30, 60, 90}, 0, 0},
	} {
		steps := series(100, func(i int64) step { return step{event.Young, 10 + i} })
		for _, i := range test.fullAt {
			steps[i] = step{event.Full, 50}
		}
		if got := stats.Of(heapOf(event.Serial, steps)).Live().Unsettled; got != (stats.Rise{From: test.from * units.MiB, To: test.to * units.MiB}) {
			t.Errorf("%s: got %s to %s, want %d to %d MiB", name, units.Size(got.From), units.Size(got.To), test.from, test.to)
		}
	}
}

func isLeak(trend *stats.Trend) bool {
	return trend != nil && trend.Steadiness >= 0.75 && trend.Persistence >= 0.5
}
