package stats

import (
	"cmp"
	"math"
	"slices"
	"time"
)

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
	// Survivors come and go, so a few young collections give no pace.
	minTailBounds = 8
)

// trend returns the clearer of two trends: that of all samples, and that of the
// exact ones, which lie lower. A JVM can run out of memory within minutes and
// then linger, so start-up here also ends with a fifth of the work.
func (h *history) trend(startupEnd time.Duration) *Trend {
	points := slices.DeleteFunc(slices.Concat(h.samples, h.between()), func(s Sample) bool {
		return s.endsBy(startupEnd) && s.Allocated <= h.latest.Allocated/5
	})
	slices.SortStableFunc(points, func(a, b Sample) int { return cmp.Compare(a.Allocated, b.Allocated) })
	all := h.findTrend(points)
	exact := h.findTrend(slices.DeleteFunc(points, func(s Sample) bool { return !s.Exact }))
	if exact.steadyGrowth() > all.steadyGrowth() {
		return exact
	}
	return all
}

func (t *Trend) steadyGrowth() float64 {
	if t == nil {
		return 0
	}
	return t.Steadiness * float64(t.To.Bytes-t.From.Bytes)
}

func (h *history) findTrend(samples []Sample) *Trend {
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
	t.Persistence = max(h.latePace(floors)/mean, 0)
	return t
}

// latePace is the pace over the last third of the floors' span, or what the
// young collections since then allow if that is less.
func (h *history) latePace(floors []Sample) float64 {
	last := floors[len(floors)-1]
	span := last.Allocated - floors[0].Allocated
	distance := func(s Sample) float64 { return math.Abs(float64(last.Allocated - span/3 - s.Allocated)) }
	start := slices.MinFunc(floors[:len(floors)-1], func(a, b Sample) int { return cmp.Compare(distance(a), distance(b)) })
	late := pace(start, last)
	if h.latest.Allocated-last.Allocated <= span/4 {
		return late
	}
	// While nothing frees old objects, live data grows no faster than its bounds.
	if n := len(h.bounds); n >= minTailBounds && !h.sweeping {
		late = min(late, pace(h.bounds[n/2], h.latest))
	}
	return min(late, pace(last, h.latest))
}

func floorsOf(samples []Sample) []Sample {
	if len(samples) == 0 {
		return nil
	}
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
