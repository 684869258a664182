package stats

import (
	"slices"
	"sort"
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

func (s Sample) endsBy(uptime time.Duration) bool { return uptime > 0 && s.Start+s.Duration <= uptime }

// A history picks, from what each collection left, the samples of the live set.
type history struct {
	samples []Sample
	// latest is what the last collection of any kind left.
	latest Sample

	// G1 and CMS free the old generation bit by bit after marking, so no record
	// gives the outcome. The trough is the least since marking ended.
	trough              Sample
	sweeping, dug, fell bool

	// bounds are some of what young collections left since the last sample,
	// those whose number has no bit of stride, and highest is the most of all that.
	bounds       []Sample
	seen, stride int
	highest      int64
	rises        []rise
}

const maxBounds = 64

// markingEnds also closes a trough. When cycles run back to back, the first
// collection after a sweep comes during the next marking.
func (h *history) markingEnds() {
	h.closeTrough()
	h.sweeping, h.fell = true, false
}

func (h *history) closeTrough() {
	if h.dug {
		h.confirm(h.trough)
		h.add(h.trough)
	}
}

// end keeps the last trough only if the log did not stop short of it.
func (h *history) end() {
	if h.dug && (h.fell || len(h.samples) == 0) {
		h.add(h.trough)
	}
}

// addPartial takes what a young or mixed collection left.
func (h *history) addPartial(s Sample) {
	h.latest, h.highest = s, max(h.highest, s.Bytes)
	if h.sweeping && (!h.dug || s.Bytes < h.trough.Bytes) {
		h.trough, h.dug, h.fell = s, true, h.dug
	}
	if h.seen++; h.seen&h.stride != 0 {
		return
	}
	if h.bounds = append(h.bounds, s); len(h.bounds) == maxBounds {
		for i := range maxBounds / 2 {
			h.bounds[i] = h.bounds[2*i+1]
		}
		h.bounds, h.stride = h.bounds[:maxBounds/2], h.stride<<1|1
	}
}

// addWhole takes what a collection of the whole heap left.
func (h *history) addWhole(s Sample) {
	if s.Exact {
		h.confirm(s)
	}
	h.latest = s
	h.add(s)
}

// confirm keeps the bounds that led up to a sample, if most of what they gained is still alive.
func (h *history) confirm(s Sample) {
	r := rise{to: s, peak: s.Bytes, bounds: h.bounds[:h.boundsUpTo(s)]}
	if n := len(h.samples); n > 0 {
		r.from = h.samples[n-1].Bytes
	}
	for _, b := range r.bounds {
		r.peak = max(r.peak, b.Bytes)
	}
	// Between collections that come back to back, any gain is noise.
	if len(r.bounds) > 1 && s.Bytes-r.from > max(r.peak-r.from, 0)/2 {
		r.bounds = slices.Clone(r.bounds)
		h.rises = append(h.rises, r)
	}
}

// boundsUpTo counts the bounds that are no later than a sample. A trough is
// known only when the next marking starts, so some may follow it.
func (h *history) boundsUpTo(s Sample) int {
	return sort.Search(len(h.bounds), func(i int) bool { return h.bounds[i].Allocated > s.Allocated })
}

// A rise is a step up in the live set, and the bounds on the way.
type rise struct {
	from, peak int64
	to         Sample
	bounds     []Sample
}

// between estimates the live set on the way up each rise. Where another rise
// follows, growth went on, and the garbage is spread evenly. In the last it is
// put at the end, as when a cache has filled, which then cannot pass for a leak.
func (h *history) between() []Sample {
	var points []Sample
	for i, r := range h.rises {
		alive := 1.0
		if i < len(h.rises)-1 {
			alive = float64(r.to.Bytes-r.from) / float64(r.peak-r.from)
		}
		for _, b := range r.bounds {
			if b.Allocated == r.to.Allocated {
				break
			}
			b.Bytes, b.Exact = min(r.from+int64(alive*float64(b.Bytes-r.from)), r.to.Bytes), r.to.Exact
			points = append(points, b)
		}
	}
	return points
}

func (h *history) add(s Sample) {
	h.samples = append(h.samples, s)
	h.sweeping, h.dug = false, false
	h.bounds, h.seen, h.stride, h.highest = slices.Delete(h.bounds, 0, h.boundsUpTo(s)), 0, 0, 0
}
