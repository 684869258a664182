package profilefacts

import (
	"cmp"
	"slices"

	"github.com/jvmadvise/jvmadvise/advisor/facts/profilefacts/internal/timeline"
	"github.com/jvmadvise/jvmadvise/profile/model"
	"github.com/jvmadvise/jvmadvise/report"
	"github.com/jvmadvise/jvmadvise/units"
)

// Summary returns the profile's figures for the report, and with charts its trees and series.
func (p *Profile) Summary(charts bool) report.Profile {
	s := report.Profile{
		Files: p.Files, Events: p.Events, Together: p.together(), Hiccups: p.summarizeHiccups(),
		CPUSamples: p.countSamples(model.CPU), AllocationSamples: p.countSamples(model.Allocation),
		HotSpots: p.largestSpots(model.CPU), AllocationSpots: p.largestSpots(model.Allocation),
	}
	if index := p.RunIndex(); index >= 0 {
		s.Run = &index
	}
	if compilations := p.compilations(); len(compilations) > 0 {
		s.Compilations = new(int64(total(compilations)))
	}
	if p.JIT.DeoptimizationsLogged {
		s.Deoptimizations = new(int64(len(p.JIT.Deoptimizations)))
	}
	if w := p.warmup(); w != nil && w.settled {
		s.WarmupMS = new(units.Milliseconds(w.end))
	}
	if charts {
		s.CPU, s.Allocation, s.Series = callTree(&p.Samples[model.CPU]), callTree(&p.Samples[model.Allocation]), p.timeline.Series()
	}
	return s
}

func (p *Profile) countSamples(activity model.Activity) *int64 {
	if count := p.Samples[activity].Count(); count > 0 {
		return &count
	}
	return nil
}

func (p *Profile) largestSpots(activity model.Activity) []report.Spot {
	// The share of fewer samples is mostly chance.
	const most, leastSamples = 10, 10
	largest := []report.Spot{}
	for _, s := range p.spots[activity]() {
		if s.count >= leastSamples && len(largest) < most {
			largest = append(largest, report.Spot{Location: s.Location(), Share: s.share})
		}
	}
	return largest
}

func (p *Profile) summarizeHiccups() *report.Hiccups {
	const mostListed = 200
	longest, logged := p.Hiccups.Quantile(1)
	if !logged {
		return nil
	}
	quantile := func(q float64) *float64 {
		if delay, known := p.Hiccups.Quantile(q); known {
			return new(units.Milliseconds(delay))
		}
		return nil
	}
	s := &report.Hiccups{MaxMS: units.Milliseconds(longest), P99MS: quantile(0.99), P999MS: quantile(0.999), ByCause: []report.Total{}, Large: []report.Hiccup{}}
	for _, stall := range p.stalls() {
		s.ByCause = append(s.ByCause, report.Total{
			Name: string(stall.worst.Cause), Count: stall.count, TotalMS: units.Milliseconds(stall.total), MaxMS: units.Milliseconds(stall.worst.Longest),
		})
	}
	listed := slices.SortedStableFunc(slices.Values(p.hiccups()), func(a, b timeline.Hiccup) int { return cmp.Compare(b.Longest, a.Longest) })
	for _, h := range listed[:min(len(listed), mostListed)] {
		s.Large = append(s.Large, report.Hiccup{TimeMS: p.timeline.OnRunClock(h.Start), DurationMS: units.Milliseconds(h.Longest), Cause: h.Cause, Detail: h.Detail})
	}
	slices.SortStableFunc(s.Large, func(a, b report.Hiccup) int { return cmp.Compare(a.TimeMS, b.TimeMS) })
	return s
}
