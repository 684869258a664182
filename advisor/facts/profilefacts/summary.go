package profilefacts

import (
	"cmp"
	"slices"
	"strings"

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
		s.CPU, s.Allocation, s.Series = callTree(&p.Samples[model.CPU]), callTree(&p.Samples[model.Allocation]), p.evenGrid().timeline()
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
			Name: string(stall.worst.cause), Count: stall.count, TotalMS: units.Milliseconds(stall.total), MaxMS: units.Milliseconds(stall.worst.Longest),
		})
	}
	listed := slices.SortedStableFunc(slices.Values(p.hiccups()), func(a, b hiccup) int { return cmp.Compare(b.Longest, a.Longest) })
	for _, h := range listed[:min(len(listed), mostListed)] {
		s.Large = append(s.Large, report.Hiccup{TimeMS: p.onRunClock(h.Start), DurationMS: units.Milliseconds(h.Longest), Cause: h.cause, Detail: h.detail})
	}
	slices.SortStableFunc(s.Large, func(a, b report.Hiccup) int { return cmp.Compare(a.TimeMS, b.TimeMS) })
	return s
}

var frameKinds = [...]report.FrameKind{
	model.Java: report.JavaFrame, model.Interpreted: report.JavaFrame, model.Inlined: report.InlinedFrame,
	model.Native: report.NativeFrame, model.Kernel: report.KernelFrame, model.Unresolved: report.NativeFrame,
}

// callTree merges stacks from their outermost frames. It is nil without samples.
func callTree(samples *model.Samples) *report.CallTree {
	// A frame with less of the whole is under a pixel wide.
	const leastShare = 0.0005
	whole := samples.Weight()
	if whole == 0 {
		return nil
	}
	return &report.CallTree{Kind: report.JavaFrame, Weight: whole, Children: branches(samples.Tallies, 0, max(int64(leastShare*float64(whole)), 1))}
}

// branches groups samples by their frame at a depth.
func branches(samples []model.Sample, depth int, leastWeight int64) (trees []*report.CallTree) {
	type branch struct {
		samples []model.Sample
		weight  int64
		byKind  [len(frameKinds)]int64
	}
	byMethod := map[model.Method]*branch{}
	for _, sample := range samples {
		if frames := sample.Stack.Frames; depth < len(frames) {
			frame := frames[len(frames)-1-depth]
			key := overloads(*frame.Method)
			if byMethod[key] == nil {
				byMethod[key] = &branch{}
			}
			b := byMethod[key]
			b.samples, b.weight = append(b.samples, sample), b.weight+sample.Weight
			b.byKind[frame.Kind] += sample.Weight
		}
	}
	for method, b := range byMethod {
		if b.weight >= leastWeight {
			trees = append(trees, &report.CallTree{
				Name: strings.TrimPrefix(method.Class+"."+method.Name, "."), Kind: frameKinds[slices.Index(b.byKind[:], slices.Max(b.byKind[:]))],
				Weight: b.weight, Children: branches(b.samples, depth+1, leastWeight),
			})
		}
	}
	slices.SortFunc(trees, func(a, b *report.CallTree) int { return cmp.Compare(a.Name, b.Name) })
	return trees
}
