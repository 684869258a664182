package stats

import (
	"slices"
	"time"
)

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
	// Unsettled is growth after start-up that is not seen to level off, however
	// weak the evidence for a leak. It is zero otherwise.
	Unsettled Rise
}

func estimateLive(m *Memory, startupEnd time.Duration) *Live {
	h := &m.history
	if len(h.samples)+h.bounds.seen == 0 {
		return nil
	}
	course := h.course(startupEnd)
	live := &Live{Samples: h.samples, Unsettled: course.unsettled()}
	steady := h.samples
	for len(steady) > 0 && steady[0].endsBy(startupEnd) {
		steady = steady[1:]
	}
	if len(steady) == 0 {
		live.Peak, live.Basis, live.Count = h.latest, YoungGCs, m.Kept.Count
		live.Bytes = max(h.highest, h.latest.Bytes)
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
	live.Trend = course.trend()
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
