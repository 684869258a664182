package stats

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
