package stats

import "time"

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
	// confirmed are bounds that a full collection then showed to be tight.
	confirmed []Sample
}

const maxBounds = 64

func (h *history) markingEnds() { h.sweeping, h.dug, h.fell = true, false, false }

func (h *history) markingStarts() {
	if h.dug {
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

// addWhole takes what a collection of the whole heap left. If nearly all that
// was promoted before it is still alive, it was alive back then too.
func (h *history) addWhole(s Sample) {
	if n := len(h.bounds); s.Exact && n > 1 && s.Bytes >= h.bounds[n-2].Bytes/8*7 {
		for _, bound := range h.bounds[:n-1] {
			bound.Bytes, bound.Exact = min(bound.Bytes, s.Bytes), true
			h.confirmed = append(h.confirmed, bound)
		}
	}
	h.latest = s
	h.add(s)
}

func (h *history) add(s Sample) {
	h.samples = append(h.samples, s)
	h.sweeping, h.dug = false, false
	h.bounds, h.seen, h.stride, h.highest = h.bounds[:0], 0, 0, 0
}
