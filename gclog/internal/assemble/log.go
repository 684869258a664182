package assemble

import (
	"cmp"
	"slices"
	"time"

	"github.com/jvmadvise/jvmadvise/gclog/event"
)

const (
	// longestKept pauses have their details kept, and firstKept of each kind of failure.
	longestKept = 10
	firstKept   = 3
	// maxAge is the oldest that HotSpot's four bits can count.
	maxAge         = 15
	maxOutOfMemory = 10
)

// A Log is what a Parser made of a stretch of tokens. The zero value is empty.
type Log struct {
	Pauses     event.Series[event.Pause]
	Cycles     event.Series[event.Cycle]
	Stalls     event.Series[event.Stall]
	Safepoints event.Series[event.Safepoint]
	// Rows are the safepoints of a PrintSafepointStatistics table.
	Rows        event.Series[event.Safepoint]
	OutOfMemory []event.OutOfMemory
	Losses
	// End is when the last pause ended.
	End time.Duration
	// PermGenBytes is the most that the permanent generation held.
	PermGenBytes int64

	totals
	longest  []detail // longest first
	failures [len(failureKinds)][]detail
}

type totals struct {
	phases []event.Phase
	// phaseIndex holds, for each label and concurrency, 1 plus its place in phases.
	phaseIndex []int32
	ageBytes   [maxAge]int64
	ageTables  int64
}

// Extend takes over a later log, which must not be used again.
func (l *Log) Extend(later *Log) {
	l.Pauses.Extend(later.Pauses)
	l.Cycles.Extend(later.Cycles)
	l.Stalls.Extend(later.Stalls)
	l.Safepoints.Extend(later.Safepoints)
	l.Rows.Extend(later.Rows)
	l.End, l.PermGenBytes = max(l.End, later.End), max(l.PermGenBytes, later.PermGenBytes)
	for _, e := range later.OutOfMemory {
		l.addOutOfMemory(e)
	}
	for _, loss := range later.Losses {
		l.Lose(loss)
	}
	for _, phase := range later.phases {
		l.phase(event.LabelOf(phase.Name), phase.Concurrent).Merge(phase)
	}
	for i, bytes := range later.ageBytes {
		l.ageBytes[i] += bytes
	}
	l.ageTables += later.ageTables
	for _, d := range later.longest {
		l.keepLongest(d)
	}
	for i, first := range later.failures {
		l.failures[i] = append(l.failures[i], first[:min(len(first), firstKept-len(l.failures[i]))]...)
	}
}

func (l *Log) addOutOfMemory(e event.OutOfMemory) {
	if len(l.OutOfMemory) < maxOutOfMemory {
		l.OutOfMemory = append(l.OutOfMemory, e)
	}
}

func (l *totals) phase(name event.Label, concurrent bool) *event.Phase {
	key := 2 * int(name)
	if concurrent {
		key++
	}
	if key >= len(l.phaseIndex) {
		l.phaseIndex = append(l.phaseIndex, make([]int32, key+1-len(l.phaseIndex))...)
	}
	if l.phaseIndex[key] == 0 {
		l.phases = append(l.phases, event.Phase{Name: name.String(), Concurrent: concurrent})
		l.phaseIndex[key] = int32(len(l.phases))
	}
	return &l.phases[l.phaseIndex[key]-1]
}

func (l *totals) addPhase(name event.Label, concurrent bool, duration time.Duration) {
	l.phase(name, concurrent).Add(duration)
}

// Phases returns the totals, in order of first appearance.
func (l *totals) Phases() []event.Phase { return l.phases }

// Ages returns the mean size of each age, up to the oldest seen.
func (l *totals) Ages() []int64 {
	var ages []int64
	for i, bytes := range l.ageBytes {
		if bytes > 0 {
			ages = append(ages, make([]int64, i-len(ages))...)
			ages = append(ages, bytes/max(l.ageTables, 1))
		}
	}
	return ages
}

type detail struct {
	event.Detail
	duration time.Duration
}

var failureKinds = [...]func(*event.Pause) bool{
	func(p *event.Pause) bool { return p.Flags&event.ConcurrentModeFailure != 0 },
	func(p *event.Pause) bool { return p.Flags&event.PromotionFailure != 0 },
	func(p *event.Pause) bool { return p.Flags&event.EvacuationFailure != 0 },
	func(p *event.Pause) bool { return p.Kind == event.Full },
	func(p *event.Pause) bool { return p.Kind == event.Degenerated },
}

func (l *Log) addPause(d *draft) {
	l.Pauses.Append(d.Pause)
	l.End = d.Start + d.Duration
	for _, phase := range d.phases {
		l.addPhase(phase.name, false, phase.duration)
	}
	if len(l.longest) < longestKept || d.Duration > l.longest[longestKept-1].duration {
		l.keepLongest(d.detail())
	}
	if d.Flags == 0 && d.Kind != event.Full && d.Kind != event.Degenerated {
		return
	}
	for i, is := range failureKinds {
		if len(l.failures[i]) < firstKept && is(&d.Pause) {
			l.failures[i] = append(l.failures[i], d.detail())
		}
	}
}

func (l *Log) keepLongest(d detail) {
	i := len(l.longest)
	for i > 0 && l.longest[i-1].duration < d.duration {
		i--
	}
	l.longest = slices.Insert(l.longest, i, d)
	l.longest = l.longest[:min(len(l.longest), longestKept)]
}

// Details returns those of the longest pauses and the first failures, longest first.
func (l *Log) Details() []event.Detail {
	all := slices.Concat(l.longest, slices.Concat(l.failures[:]...))
	slices.SortStableFunc(all, func(a, b detail) int { return cmp.Compare(b.duration, a.duration) })
	var details []event.Detail
	for _, d := range all {
		if !slices.ContainsFunc(details, func(known event.Detail) bool { return known.Place == d.Place }) {
			details = append(details, d.Detail)
		}
	}
	return details
}
