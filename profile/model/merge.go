package model

import (
	"cmp"
	"maps"
	"slices"
	"time"

	"github.com/jvmadvise/jvmadvise/gclog/event"
)

// Shift adds d to every time but those of Run.
func (p *Profile) Shift(d time.Duration) {
	p.First, p.Last = p.First+d, p.Last+d
	for _, series := range p.Series {
		for i := range series.Intervals {
			series.Intervals[i].Start += d
		}
	}
	for i := range p.Hiccups.Intervals {
		p.Hiccups.Intervals[i].Start += d
	}
	for i := range p.JIT.Deoptimizations {
		p.JIT.Deoptimizations[i].At += d
	}
}

// Absorb adds other evidence about the same process, which must be on the same
// clock. Evidence of one kind is added up if it follows on in time. Otherwise
// it would count things twice, so only the fuller is kept: Absorb then reports
// that samples or hiccups were dropped.
func (p *Profile) Absorb(other *Profile) (dropped bool) {
	p.Files = slices.Concat(p.Files, other.Files)
	p.Process.absorb(other.Process)
	for activity, samples := range other.Samples {
		dropped = p.Samples[activity].absorb(samples) || dropped
	}
	p.JIT.absorb(&other.JIT)
	for _, series := range other.Series {
		if i := slices.IndexFunc(p.Series, func(s Series) bool { return s.Name == series.Name }); i < 0 {
			p.Series = append(p.Series, series)
		} else {
			p.Series[i].Intervals = extend(p.Series[i].Intervals, series.Intervals, func(i Interval) time.Duration { return i.Start })
		}
	}
	dropped = p.Hiccups.absorb(other.Hiccups) || dropped
	p.Run = absorbRun(p.Run, other.Run)
	if p.Events == nil {
		p.Events = map[string]int64{}
	}
	for name, count := range other.Events {
		p.Events[name] += count
	}
	if other.Clock != event.Untimed {
		p.Cover(other.First, other.Last)
	}
	return dropped
}

// extend adds the later events that come after the last of the earlier ones.
func extend[T any](earlier, later []T, at func(T) time.Duration) []T {
	if len(earlier) > 0 {
		end := at(earlier[len(earlier)-1])
		later = slices.DeleteFunc(later, func(e T) bool { return at(e) <= end })
	}
	return append(earlier, later...)
}

func (p *Process) absorb(other Process) {
	p.PID, p.JDK, p.VM = cmp.Or(p.PID, other.PID), cmp.Or(p.JDK, other.JDK), cmp.Or(p.VM, other.VM)
	if p.Options == nil {
		p.Options = other.Options
	}
	if len(p.Flags) == 0 {
		p.Flags = other.Flags
	}
}

// overlap is by how much one chunk of a recording may seem to reach into the next.
const overlap = 100 * time.Millisecond

func (s *Samples) absorb(other Samples) (dropped bool) {
	// Files of stacks have no times, so two of one sampler's are taken to follow each other.
	if s.Sampler == other.Sampler && other.Until-other.Duration > s.Until-overlap {
		s.Tallies, s.Duration, s.Until = append(s.Tallies, other.Tallies...), s.Duration+other.Duration, other.Until
		return false
	}
	dropped = len(s.Tallies) > 0 && len(other.Tallies) > 0
	if s.Sampler == "" || other.Count() > s.Count() {
		*s = other
	}
	return dropped
}

func (j *JIT) absorb(other *JIT) {
	j.Compilations = longer(j.Compilations, other.Compilations)
	j.Invalidations = longer(j.Invalidations, other.Invalidations)
	j.Deoptimizations = mergeDeoptimizations(j.Deoptimizations, other.Deoptimizations)
	j.DeoptimizationsLogged = j.DeoptimizationsLogged || other.DeoptimizationsLogged
	// The text of PrintInlining has no descriptors, and adds nothing to a compilation log.
	if described := func(calls []Call) bool { return len(calls) > 0 && calls[0].Site.Method.Descriptor != "" }; described(other.Calls) && !described(j.Calls) {
		j.Calls = other.Calls
	} else if described(other.Calls) || !described(j.Calls) {
		calls, index := slices.Concat(j.Calls, other.Calls), CallIndex{}
		j.Calls = nil
		for _, call := range calls {
			j.AddCall(call, index)
		}
	}
	if j.CodeBytes == nil {
		j.CodeBytes = map[Method]int{}
	}
	maps.Copy(j.CodeBytes, other.CodeBytes)
	own, theirs := j.CodeCache, other.CodeCache
	j.CodeCache = CodeCache{max(own.ReservedBytes, theirs.ReservedBytes), max(own.Full, theirs.Full), own.Logged || theirs.Logged}
}

func longer[T any](a, b []T) []T {
	if len(b) > len(a) {
		return b
	}
	return a
}

// mergeDeoptimizations takes one list for the time that it covers, and the
// other for the rest. The first is that with lines, else that with reasons.
func mergeDeoptimizations(a, b []Deoptimization) []Deoptimization {
	detail := func(list []Deoptimization) int {
		switch {
		case len(list) == 0:
			return 0
		case list[0].Reason == "":
			return 1
		case len(list[0].Stack.Frames) == 0 || list[0].Stack.Frames[0].Line == 0:
			return 2
		}
		return 3
	}
	if detail(b) > detail(a) {
		a, b = b, a
	}
	if detail(b) <= 1 && detail(a) > 1 || len(a) == 0 {
		return a
	}
	const rounding = 2 * time.Millisecond
	from, to := a[0].At-rounding, a[len(a)-1].At+rounding
	all := append(slices.DeleteFunc(b, func(d Deoptimization) bool { return from <= d.At && d.At <= to }), a...)
	slices.SortStableFunc(all, func(a, b Deoptimization) int { return cmp.Compare(a.At, b.At) })
	return all
}

func (h *Hiccups) absorb(other Hiccups) (dropped bool) {
	if len(h.Intervals) > 0 && len(other.Intervals) > 0 && other.Intervals[0].Start < h.Intervals[len(h.Intervals)-1].Start {
		return true
	}
	h.Intervals, h.Histogram = append(h.Intervals, other.Intervals...), append(h.Histogram, other.Histogram...)
	slices.SortStableFunc(h.Histogram, func(a, b Bucket) int { return cmp.Compare(a.Delay, b.Delay) })
	return false
}

func absorbRun(run, other *event.Run) *event.Run {
	if run == nil || other == nil {
		return cmp.Or(run, other)
	}
	if other.First <= run.Last-overlap {
		return slices.MaxFunc([]*event.Run{run, other}, func(a, b *event.Run) int { return cmp.Compare(a.Last-a.First, b.Last-b.First) })
	}
	Refile(other, len(run.Files))
	run.Files, run.Last, run.Unread = slices.Concat(run.Files, other.Files), other.Last, run.Unread+other.Unread
	run.Pauses.Extend(other.Pauses)
	run.Cycles.Extend(other.Cycles)
	run.Stalls.Extend(other.Stalls)
	run.Safepoints.Extend(other.Safepoints)
	for _, phase := range other.Phases {
		if i := slices.IndexFunc(run.Phases, func(p event.Phase) bool { return p.Name == phase.Name }); i < 0 {
			run.Phases = append(run.Phases, phase)
		} else {
			run.Phases[i].Merge(phase)
		}
	}
	return run
}

// Refile renumbers the files in a run's places, for a list with so many others ahead of them.
func Refile(run *event.Run, ahead int) {
	for p := range run.Pauses.All() {
		p.Place.File += uint32(ahead)
	}
	for c := range run.Cycles.All() {
		c.Place.File += uint32(ahead)
	}
	for s := range run.Stalls.All() {
		s.Place.File += uint32(ahead)
	}
	for s := range run.Safepoints.All() {
		s.Place.File += uint32(ahead)
	}
}
