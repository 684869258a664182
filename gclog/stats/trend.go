package stats

// A Trend is how the floor of the live set moved.
//
// Progress is measured in bytes allocated, not in time. A JVM that is out of
// memory does little work, so by the clock a leak seems to level off at the end.
type Trend struct {
	// From and To are the lowest samples of the first and the last stretch.
	From, To Sample
	// Steadiness is the share of eight equal steps from the one to the other
	// that went up by at least a quarter of the mean step.
	Steadiness float64
	// Persistence is the pace of growth over the last third, or since the last
	// sample if that is slower, against the mean pace: about 1 for a leak, and
	// 0 for a cache that has filled, or growth that is mostly in one last sample.
	Persistence float64
}

// The samples are split into stretches of equal allocation, and each stands
// for its lowest, which leaves out bursts.
const (
	trendStretches = 9
	fewestFloors   = 4
)

// trend compares like with like. A full collection leaves less than a marking,
// so one at the end, as for a class histogram, would pass for the end of
// growth. It only caps the height of what the markings show.
func (c course) trend() *Trend {
	marked, full, found := c.beforeOnlyFull()
	if !found || len(floorsOf(marked.anchored())) < fewestFloors {
		return c.fit()
	}
	t := marked.fit()
	if full.Bytes < t.To.Bytes {
		t.To = full
	}
	return t
}

// fit rests on collections of the old generation alone where there are enough.
func (c course) fit() *Trend {
	floors := floorsOf(c.anchored())
	if len(floors) < fewestFloors {
		floors = floorsOf(c.filledIn())
	}
	if len(floors) < fewestFloors {
		return nil
	}
	t := &Trend{From: floors[0], To: floors[len(floors)-1]}
	mean := pace(t.From, t.To)
	if mean <= 0 {
		return t
	}
	floor := withoutBursts(floors)
	const steps = trendStretches - 1
	for step := range steps {
		if floor.pace(float64(step)/steps, float64(step+1)/steps) >= mean/4 {
			t.Steadiness += 1.0 / steps
		}
	}
	t.Persistence = max(c.latePace(floor)/mean, 0)
	return t
}

// latePace is the pace over the last third of an edge, or what the young
// collections since then allow if that is less.
func (c course) latePace(floor edge) float64 {
	first, nextToLast, last := floor[0], floor[len(floor)-2], floor[len(floor)-1]
	// Unless later samples bear it out, the last may be a burst, and must not carry the trend.
	borneOut := len(c.levels) > 2 && c.levels[len(c.levels)-3].Allocated >= last.Allocated
	if !borneOut && last.Bytes-nextToLast.Bytes > nextToLast.Bytes-first.Bytes {
		return 0
	}
	span := last.Allocated - first.Allocated
	// The line between two samples far apart may cut the corner where a cache filled.
	start := nearest(floor[:len(floor)-1], last.Allocated-span/3)
	late := min(pace(start, last), floor.pace(2.0/3, 1))
	if c.latest.Allocated-last.Allocated > span/4 {
		return min(late, c.paceSince(last))
	}
	return late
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
		if at := (s.Allocated - first) / width; at > stretch {
			floors, stretch = append(floors, s), at
		} else if floor := &floors[len(floors)-1]; s.Bytes < floor.Bytes {
			*floor = s
		}
	}
	return floors
}

// An edge is a line through two or more samples.
type edge []Sample

// withoutBursts passes over each floor that stands out from a rise: what was
// freed again was a burst, or garbage that a marking missed. It passes over no
// two in a row, and none where the rise does not stand out from the falls:
// either would turn the noise of a plateau into a slope.
func withoutBursts(floors []Sample) edge {
	growth, fallen := floors[len(floors)-1].Bytes-floors[0].Bytes, int64(0)
	for i, floor := range floors[1:] {
		fallen += max(floors[i].Bytes-floor.Bytes, 0)
	}
	if fallen > growth/2 {
		return floors
	}
	kept, noise := edge{floors[0]}, growth/12
	for i := 1; i < len(floors)-1; i++ {
		if before, after := floors[i-1].Bytes, floors[i+1].Bytes; floors[i].Bytes <= after+noise || after < before {
			kept = append(kept, floors[i])
		}
	}
	return append(kept, floors[len(floors)-1])
}

// pace is the growth for each byte allocated, between two shares of the way.
func (e edge) pace(from, to float64) float64 {
	start, span := float64(e[0].Allocated), float64(e[len(e)-1].Allocated-e[0].Allocated)
	return (e.at(start+to*span) - e.at(start+from*span)) / ((to - from) * span)
}

func (e edge) at(allocated float64) float64 {
	for len(e) > 2 && float64(e[1].Allocated) < allocated {
		e = e[1:]
	}
	return float64(e[0].Bytes) + pace(e[0], e[1])*(allocated-float64(e[0].Allocated))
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
