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
	// levels are the samples, without what a marking could not have freed.
	levels []Sample
	// bounds are what young and mixed collections left, which is at least the live set.
	bounds thinned
	// latest is what the last collection of any kind left, and highest the most since the last sample.
	latest  Sample
	highest int64

	// When cycles run back to back, the outcome of one shows during the next.
	marking, sweeping marking
}

// A marking is a cycle of G1 or CMS. They free the old generation bit by bit
// afterwards, so no record gives its outcome.
type marking struct {
	begun, ended bool
	// start is the heap as it began, and peak the most since.
	start Sample
	peak  int64
	// trough is the least since it ended, and freed its depth below the peak.
	trough Sample
	freed  int64
	// lows counts the collections that set the trough.
	lows int
}

func (m *marking) add(s Sample) {
	m.peak = max(m.peak, s.Bytes)
	if m.ended && (m.lows == 0 || s.Bytes < m.trough.Bytes) {
		m.trough, m.freed, m.lows = s, m.peak-s.Bytes, m.lows+1
	}
}

// level is what was alive as the marking began. The trough is higher by all
// that was promoted since, which varies with the length of the cycle.
func (m *marking) level() Sample {
	if !m.begun || m.freed >= m.start.Bytes {
		return m.trough
	}
	level := m.start
	level.Bytes, level.Exact = level.Bytes-m.freed, false
	return level
}

// markingBegins takes the heap as the last collection left it.
func (h *history) markingBegins() {
	h.marking = marking{begun: true, start: h.latest, peak: h.latest.Bytes}
}

func (h *history) markingEnds() {
	h.closeTrough()
	h.sweeping, h.marking = h.marking, marking{}
	h.sweeping.ended = true
}

func (h *history) closeTrough() {
	if h.sweeping.lows > 0 {
		h.add(h.sweeping.trough, h.sweeping.level())
	}
}

// end keeps the last trough only if the log did not stop short of it. A first
// one is better than no sample, but too unsure to be the only level.
func (h *history) end() {
	switch {
	case h.sweeping.lows > 0 && len(h.samples) == 0:
		h.samples = append(h.samples, h.sweeping.trough)
	case h.sweeping.lows > 1:
		h.closeTrough()
	}
}

// addPartial takes what a young or mixed collection left.
func (h *history) addPartial(s Sample) {
	h.latest, h.highest = s, max(h.highest, s.Bytes)
	h.marking.add(s)
	h.sweeping.add(s)
	h.bounds.add(s)
}

// addWhole takes what a collection of the whole heap left. That ends any marking.
func (h *history) addWhole(s Sample) {
	h.latest, h.marking = s, marking{}
	h.add(s, s)
}

func (h *history) add(sample, level Sample) {
	h.samples, h.levels = append(h.samples, sample), append(h.levels, level)
	h.sweeping, h.highest = marking{}, 0
}

// thinned keeps an evenly spaced selection of any number of samples.
type thinned struct {
	kept []Sample
	// A sample is kept if its number has no bit of stride.
	seen, stride int
}

func (t *thinned) add(s Sample) {
	const most = 256
	if t.seen++; t.seen&t.stride != 0 {
		return
	}
	if t.kept = append(t.kept, s); len(t.kept) == most {
		for i := range most / 2 {
			t.kept[i] = t.kept[2*i+1]
		}
		t.kept, t.stride = t.kept[:most/2], t.stride<<1|1
	}
}
