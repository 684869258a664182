package stats

import (
	"slices"
	"time"
)

// A Sample is the heap in use once the old generation had been collected.
type Sample struct {
	Moment
	Bytes int64
	// Allocated is how much the run had allocated by then.
	Allocated int64
	// Exact is set after a full collection. Other samples include what died or
	// was allocated while the collector worked.
	Exact bool
}

// troughFinder finds the least that the heap held between the end of one
// marking and the start of the next. G1 and CMS free the old generation bit by
// bit in that time, so no single record gives the outcome.
type troughFinder struct {
	active, found bool
	// fell is set once some of the old generation has been seen to go.
	fell  bool
	least Sample
}

func (t *troughFinder) open() { *t = troughFinder{active: true} }

func (t *troughFinder) see(s Sample) {
	if t.active && (!t.found || s.Bytes < t.least.Bytes) {
		t.least, t.fell, t.found = s, t.found, true
	}
}

func (t *troughFinder) close() (Sample, bool) {
	found := t.found
	t.active, t.found = false, false
	return t.least, found
}

// A Basis is the evidence for a live set.
type Basis string

// The bases, best first.
const (
	// FullGCs show exactly what is alive.
	FullGCs Basis = "full"
	// Marking shows a little more than is alive.
	Marking Basis = "marking"
	// YoungGCs give only an upper bound: all that was ever promoted counts.
	YoungGCs Basis = "young"
)

// Live is the data that stays reachable once start-up is over.
type Live struct {
	// Bytes is the upper quartile of the samples, or what the last three all
	// reach if that is more. Peak is the largest sample.
	Bytes int64
	Peak  Sample
	Basis Basis
	// Count is the number of collections that Bytes rests on.
	Count int
	// Samples are all there are, of any basis, in time order.
	Samples []Sample
	// Trend is nil with too few samples to show one.
	Trend *Trend
}

func estimateLive(m *Memory, startupEnd time.Duration) *Live {
	if m.Kept.Count == 0 {
		return nil
	}
	live := &Live{Samples: m.samples}
	steady := m.samples
	for len(steady) > 0 && steady[0].Start+steady[0].Duration <= startupEnd && startupEnd > 0 {
		steady = steady[1:]
	}
	if len(steady) == 0 {
		live.Peak, live.Basis, live.Count = m.latest, YoungGCs, m.Kept.Count
		live.Bytes = max(m.unreclaimed, m.latest.Bytes)
		live.Peak.Bytes = live.Bytes
		return live
	}
	best, basis := bestSamples(steady)
	live.Basis, live.Count, live.Peak = basis, len(best), best[0]
	sizes := make([]int64, len(best))
	for i, s := range best {
		sizes[i] = s.Bytes
		if s.Bytes > live.Peak.Bytes {
			live.Peak = s
		}
	}
	recent := slices.Min(sizes[max(len(sizes)-3, 0):])
	slices.Sort(sizes)
	live.Bytes = max(sizes[len(sizes)*3/4], recent)
	if live.Trend = findTrend(best, m.latest); live.Trend == nil {
		live.Trend = findTrend(steady, m.latest)
	}
	return live
}

// bestSamples returns the exact samples, unless they all come early enough to
// be out of date.
func bestSamples(samples []Sample) ([]Sample, Basis) {
	var exact []Sample
	for _, s := range samples {
		if s.Exact {
			exact = append(exact, s)
		}
	}
	halfway := (samples[0].Allocated + samples[len(samples)-1].Allocated) / 2
	if len(exact) > 0 && exact[len(exact)-1].Allocated >= halfway {
		return exact, FullGCs
	}
	return samples, Marking
}

// A Trend is how the floor of the live set moved.
//
// Progress is measured in bytes allocated, not in time. A JVM that is out of
// memory does little work, so by the clock a leak seems to level off at the end.
type Trend struct {
	// From and To are the lowest samples of the first and the last stretch.
	From, To Sample
	// Steadiness is the share of steps from one stretch to the next that went up
	// by at least a quarter of the mean step.
	Steadiness float64
	// Persistence is the pace of growth over the last third, or since the last
	// sample if that is slower, against the mean pace: about 1 for a leak, and
	// 0 for a cache that has filled.
	Persistence float64
}

// The samples are split into stretches of equal allocation, and each stands
// for its lowest, which leaves out bursts.
const (
	trendStretches = 9
	minTrendFloors = 4
)

func findTrend(samples []Sample, latest Sample) *Trend {
	floors := floorsOf(samples)
	if len(floors) < minTrendFloors {
		return nil
	}
	steps := len(floors) - 1
	t := &Trend{From: floors[0], To: floors[steps]}
	mean := pace(t.From, t.To)
	if mean <= 0 {
		return t
	}
	rises := 0
	for i, floor := range floors[1:] {
		if pace(floors[i], floor) >= mean/4 {
			rises++
		}
	}
	t.Steadiness = float64(rises) / float64(steps)
	late := pace(floors[steps-(steps+2)/3], t.To)
	// What the last collection left is an upper bound, so it can show that growth stopped.
	if tail := latest.Allocated - t.To.Allocated; tail > (t.To.Allocated-t.From.Allocated)/4 {
		late = min(late, pace(t.To, latest))
	}
	t.Persistence = max(late/mean, 0)
	return t
}

func floorsOf(samples []Sample) []Sample {
	first := samples[0].Allocated
	width := (samples[len(samples)-1].Allocated-first)/trendStretches + 1
	var floors []Sample
	stretch := int64(-1)
	for _, s := range samples {
		if at := (s.Allocated - first) / width; at != stretch {
			floors, stretch = append(floors, s), at
		} else if floor := &floors[len(floors)-1]; s.Bytes < floor.Bytes {
			*floor = s
		}
	}
	return floors
}

// pace is the growth for each byte allocated.
func pace(from, to Sample) float64 {
	return float64(to.Bytes-from.Bytes) / float64(max(to.Allocated-from.Allocated, 1))
}

// PerHour returns the mean growth in bytes, if the run has timestamps.
func (t *Trend) PerHour() (int64, bool) {
	elapsed := t.To.Start - t.From.Start
	if elapsed <= 0 {
		return 0, false
	}
	return int64(float64(t.To.Bytes-t.From.Bytes) / elapsed.Hours()), true
}
