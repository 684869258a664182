package stats

import (
	"cmp"
	"slices"
	"time"
)

// A course is what a run shows of its live set once start-up is over.
type course struct {
	// levels come from collections of the old generation, and bounds from the others.
	levels, bounds []Sample
	latest         Sample
	// sweeping is set if old objects were still being freed at the end.
	sweeping bool
}

// course leaves out start-up and the very end. A slow launch can put off the
// loading of data, and a JVM can run out of memory within minutes and then
// linger, so start-up here has from a tenth to a fifth of the work.
func (h *history) course(startupEnd time.Duration) course {
	work := h.latest.Allocated
	early := func(s Sample) bool {
		return s.endsBy(startupEnd) && s.Allocated <= work/5 || s.endsBy(maxStartup) && s.Allocated <= work/10
	}
	return course{
		levels: beforeRelease(slices.DeleteFunc(slices.Clone(h.levels), early), work),
		bounds: slices.DeleteFunc(slices.Clone(h.bounds.kept), early),
		latest: h.latest, sweeping: h.sweeping.ended,
	}
}

// beforeRelease ends the levels where they drop with no work left to do. That
// is a program letting go of its data as it exits, or dies of OutOfMemoryError.
func beforeRelease(levels []Sample, work int64) []Sample {
	for i := 1; i < len(levels); i++ {
		if before := levels[i-1]; before.Allocated >= work-work/100 && levels[i].Bytes < before.Bytes/10*9 {
			return levels[:i]
		}
	}
	return levels
}

// beforeOnlyFull returns the course up to its last level, if that alone is exact.
func (c course) beforeOnlyFull() (before course, full Sample, found bool) {
	last := len(c.levels) - 1
	if last < 1 || slices.IndexFunc(c.levels, func(s Sample) bool { return s.Exact }) != last {
		return c, full, false
	}
	full, c.levels = c.levels[last], c.levels[:last]
	c.bounds, c.latest, c.sweeping = c.boundsBetween(Sample{}, full), c.levels[last-1], true
	if len(c.bounds) > 0 {
		c.latest = c.bounds[len(c.bounds)-1]
	}
	return c, full, true
}

// anchored puts the first bound ahead of the levels, if it is lower. The live
// set was no more than that then, so the growth from there is real.
func (c course) anchored() []Sample {
	if len(c.bounds) == 0 || len(c.levels) == 0 {
		return c.levels
	}
	if first := c.bounds[0]; first.Allocated < c.levels[0].Allocated && first.Bytes < c.levels[0].Bytes {
		return slices.Concat([]Sample{first}, c.levels)
	}
	return c.levels
}

// filledIn adds the bounds on the way up to each level, if that found most of
// what they gained alive. Where another level follows, the garbage is spread
// evenly. Before the last it is put at the end, as when a cache has filled,
// which then cannot pass for a leak.
func (c course) filledIn() []Sample {
	known := floorsOf(c.anchored())
	points := slices.Clone(known[:min(len(known), 1)])
	for i := 1; i < len(known); i++ {
		from, to := known[i-1], known[i]
		bounds, peak := c.boundsBetween(from, to), to.Bytes
		for _, b := range bounds {
			peak = max(peak, b.Bytes)
		}
		if alive := float64(to.Bytes-from.Bytes) / float64(peak-from.Bytes); to.Bytes > from.Bytes && alive > 0.5 && (to.Exact || !from.Exact) {
			if i == len(known)-1 {
				alive = 1
			}
			for _, b := range bounds {
				b.Bytes = min(from.Bytes+int64(alive*float64(b.Bytes-from.Bytes)), to.Bytes)
				points = append(points, b)
			}
		}
		points = append(points, to)
	}
	return points
}

func (c course) boundsBetween(from, to Sample) []Sample {
	return slices.DeleteFunc(slices.Clone(c.bounds), func(b Sample) bool { return b.Allocated <= from.Allocated || b.Allocated >= to.Allocated })
}

// paceSince is the fastest that the live set can have grown from a level to the end.
func (c course) paceSince(level Sample) float64 {
	// Survivors come and go, so two or three young collections give no pace.
	const fewest = 4
	fastest := pace(level, c.latest)
	// While nothing frees old objects, live data grows no faster than its bounds.
	if bounds := c.boundsBetween(level, c.latest); len(bounds) >= fewest && !c.sweeping {
		return min(fastest, pace(bounds[len(bounds)/2], c.latest))
	}
	return fastest
}

// A Rise is growth of the heap in use after collections, in bytes.
type Rise struct{ From, To int64 }

// unsettled returns the rise of a course, unless its last third shows that the
// live set has stopped growing.
func (c course) unsettled() Rise {
	known := floorsOf(c.anchored())
	if len(known) == 0 {
		known = c.bounds
	}
	if len(known) < 2 {
		return Rise{}
	}
	first, last := known[0], known[len(known)-1]
	late := nearest(known[:len(known)-1], (first.Allocated+2*last.Allocated)/3)
	if last.Bytes <= first.Bytes || pace(late, last) < pace(first, last)/4 {
		return Rise{}
	}
	return Rise{first.Bytes, last.Bytes}
}

// nearest returns the sample that is closest to a point of the work.
func nearest(samples []Sample, allocated int64) Sample {
	distance := func(s Sample) int64 { return max(s.Allocated-allocated, allocated-s.Allocated) }
	return slices.MinFunc(samples, func(a, b Sample) int { return cmp.Compare(distance(a), distance(b)) })
}
