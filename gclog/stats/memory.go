package stats

import (
	"time"

	"github.com/jvmadvise/jvmadvise/gclog/event"
)

// Sizes sums up the known values of one size.
type Sizes struct {
	Count                        int
	Total, First, Last, Min, Max int64
}

func (s *Sizes) add(bytes int64) {
	if s.Count == 0 {
		s.First, s.Min, s.Max = bytes, bytes, bytes
	}
	s.Count++
	s.Total += bytes
	s.Last, s.Min, s.Max = bytes, min(s.Min, bytes), max(s.Max, bytes)
}

func (s *Sizes) addKnown(size event.Size) {
	if size.Known() {
		s.add(size.Bytes())
	}
}

// Mean returns the mean, or 0 when Count is.
func (s *Sizes) Mean() int64 { return s.Total / int64(max(s.Count, 1)) }

// A Flow is memory that moved during a stretch of time.
type Flow struct {
	Bytes int64
	// Steps counts the collections that Bytes was measured at.
	Steps    int
	from, to time.Duration
	trace    Trace
}

func (f *Flow) add(bytes int64, from, to time.Duration) {
	if f.Steps == 0 {
		f.from = from
	}
	f.Steps++
	f.Bytes += max(bytes, 0)
	f.to = to
	if f.trace != nil {
		f.trace(max(bytes, 0), from, to)
	}
}

// PerSecond returns the mean rate in bytes.
func (f *Flow) PerSecond() (int64, bool) {
	if f.to <= f.from {
		return 0, false
	}
	return int64(float64(f.Bytes) / (f.to - f.from).Seconds()), true
}

// Memory is how the heap and its parts were used.
type Memory struct {
	Allocated, Promoted Flow
	// Used is the heap in use before each collection, Kept after it, and
	// Committed its capacity.
	Used, Kept, Committed Sizes
	// Resizes counts changes of the committed heap by over a twentieth, and
	// GrowingFulls the forced full collections after which it was that much larger.
	Resizes, GrowingFulls int
	OldCapacity           Sizes
	// AtMarkStart is the heap in use, young generation aside, when marking began.
	AtMarkStart Sizes
	// Humongous is what G1's humongous regions held before each collection, and
	// HumongousFreed how much of that it freed.
	Humongous, HumongousFreed Sizes
	Metaspace                 Sizes
	// DuringCycle is what was allocated while each concurrent cycle ran.
	DuringCycle Sizes
	Young       Young

	samples []Sample
	// latest is the heap after the last collection of any kind.
	latest Sample
	// unreclaimed is the most that a young collection left since the last sample.
	unreclaimed int64
}

// Young sums up the young collections, mixed ones aside.
type Young struct {
	// Collected is the young generation in use before each; where only the whole
	// heap is logged, what was allocated since the last.
	Collected, Capacity Sizes
	// Survived is what each kept, in survivor space or by promotion.
	Survived, Promoted Sizes
	SurvivorCapacity   Sizes
	// Overflows counts the collections that filled the survivor space, or cut
	// the tenuring threshold to 1 for lack of it.
	Overflows int
}

func followMemory(run *event.Run) *Memory {
	m := &Memory{}
	m.follow(run)
	return m
}

func (m *Memory) follow(run *event.Run) {
	if collectsConcurrently(run) && run.Cycles.Len() > 0 {
		m.followCycles(run)
	} else {
		m.followPauses(run)
	}
}

func (m *Memory) followPauses(run *event.Run) {
	var last *event.Pause
	var trough troughFinder
	for p := range run.Pauses.All() {
		m.Metaspace.addKnown(p.Metaspace)
		if p.Kind == event.InitialMark || p.Flags&event.StartsCycle != 0 {
			m.addMarkStart(p)
			m.addSample(trough.close())
		}
		if p.Kind == event.Remark {
			trough.open()
		}
		// The marking pauses of CMS give occupancy only. Those of G1 free regions.
		collects := p.Kind != event.InitialMark && (p.Kind != event.Remark || run.JVM.Collector == event.G1)
		if !collects || !p.Heap.Before.Known() || !p.Heap.After.Known() {
			continue
		}
		m.addCollection(p, last)
		last = p
		switch p.Kind {
		case event.Full, event.Degenerated:
			trough = troughFinder{}
			m.addSample(m.latest, true)
		case event.Young, event.Mixed:
			trough.see(m.latest)
			m.unreclaimed = max(m.unreclaimed, m.latest.Bytes)
		}
	}
	if sample, found := trough.close(); found && (len(m.samples) == 0 || trough.fell) {
		m.samples = append(m.samples, sample)
	}
}

func (m *Memory) addMarkStart(p *event.Pause) {
	switch {
	case p.Kind == event.InitialMark && p.Old.Before.Known():
		m.AtMarkStart.addKnown(p.Old.Before)
	case p.Kind == event.InitialMark:
		m.AtMarkStart.addKnown(p.Old.After)
	case p.Heap.After.Known():
		m.AtMarkStart.add(max(p.Heap.After.Bytes()-p.Young.After.Bytes(), 0))
	}
}

func (m *Memory) addCollection(p, last *event.Pause) {
	var allocated int64
	if last != nil {
		allocated = p.Heap.Before.Bytes() - last.Heap.After.Bytes()
		if p.Young.Before.Known() && last.Young.After.Known() {
			// A concurrent sweep in between hides part of the heap's growth.
			allocated = max(allocated, p.Young.Before.Bytes()-last.Young.After.Bytes())
		}
		m.Allocated.add(allocated, last.Start, p.Start)
	}
	if grew := m.addHeap(p.Heap); grew && isForced(p) {
		m.GrowingFulls++
	}
	m.addOldCapacity(p)
	if p.HumongousBefore.Known() {
		m.Humongous.addKnown(p.HumongousBefore)
		m.HumongousFreed.add(max(p.HumongousBefore.Bytes()-p.HumongousAfter.Bytes(), 0))
	}
	if p.Kind == event.Young {
		if promoted, known := m.Young.add(p, allocated); known && last != nil {
			m.Promoted.add(promoted, last.Start, p.Start)
		}
	}
	if p.Kind != event.Remark && p.Kind != event.Cleanup {
		m.latest = Sample{pauseMoment(p), p.Heap.After.Bytes(), m.Allocated.Bytes, p.Kind == event.Full}
	}
}

// addHeap reports whether the committed heap grew.
func (m *Memory) addHeap(heap event.Space) (grew bool) {
	m.Used.addKnown(heap.Before)
	m.Kept.addKnown(heap.After)
	before := m.Committed.Last
	m.Committed.addKnown(heap.Capacity)
	change := m.Committed.Last - before
	if before == 0 || max(change, -change) <= before/20 {
		return false
	}
	m.Resizes++
	return change > 0
}

func (m *Memory) addOldCapacity(p *event.Pause) {
	if p.Old.Capacity.Known() {
		m.OldCapacity.addKnown(p.Old.Capacity)
	} else if p.Young.Capacity.Known() && p.Heap.Capacity > p.Young.Capacity {
		m.OldCapacity.add(p.Heap.Capacity.Bytes() - p.Young.Capacity.Bytes())
	}
}

func (y *Young) add(p *event.Pause, allocated int64) (promoted int64, known bool) {
	if !p.Young.Before.Known() || !p.Young.After.Known() {
		if allocated > 0 {
			y.Collected.add(allocated)
		}
		return 0, false
	}
	before, after := p.Young.Before.Bytes(), p.Young.After.Bytes()
	y.Collected.add(before)
	y.Capacity.addKnown(p.Young.Capacity)
	y.SurvivorCapacity.addKnown(p.SurvivorCapacity)
	room := p.SurvivorCapacity.Bytes()
	if p.TenuringThreshold == 1 || room > 0 && after >= room-room/20 {
		y.Overflows++
	}
	if p.Old.Before.Known() && p.Old.After.Known() {
		promoted = p.Old.After.Bytes() - p.Old.Before.Bytes()
	} else {
		promoted = before - after - (p.Heap.Before.Bytes() - p.Heap.After.Bytes())
	}
	promoted = max(promoted, 0)
	y.Promoted.add(promoted)
	y.Survived.add(min(after+promoted, before))
	return promoted, true
}

// followCycles merges the cycles with the pauses that collect in their stead.
func (m *Memory) followCycles(run *event.Run) {
	var rescues []*event.Pause
	for p := range run.Pauses.All() {
		if (p.Kind == event.Full || p.Kind == event.Degenerated) && p.Heap.After.Known() {
			rescues = append(rescues, p)
		}
	}
	rescueUntil := func(start time.Duration) {
		for ; len(rescues) > 0 && rescues[0].Start < start; rescues = rescues[1:] {
			p := rescues[0]
			m.addCycle(&event.Cycle{Start: p.Start, Duration: p.Duration, Place: p.Place, Heap: p.Heap}, p.Kind == event.Full)
		}
	}
	for c := range run.Cycles.All() {
		rescueUntil(c.Start)
		m.Metaspace.addKnown(c.Metaspace)
		if c.Heap.Before.Known() && c.Heap.After.Known() && !c.Aborted {
			m.addCycle(c, false)
		}
	}
	rescueUntil(forever)
}

func (m *Memory) addCycle(c *event.Cycle, exact bool) {
	end := c.Start + c.Duration
	// Minor cycles inside a major one repeat what that one has counted.
	if lastEnd := m.latest.Start + m.latest.Duration; m.Used.Count == 0 || end >= lastEnd {
		if m.Used.Count > 0 {
			m.Allocated.add(max(c.Heap.Before.Bytes()-m.Kept.Last, 0)+c.Allocated.Bytes(), lastEnd, end)
		}
		m.addHeap(c.Heap)
		m.latest = Sample{Moment{c.Start, c.Duration, c.Place}, c.Heap.After.Bytes(), m.Allocated.Bytes, exact}
	}
	m.DuringCycle.addKnown(c.Allocated)
	if c.YoungOnly {
		m.unreclaimed = max(m.unreclaimed, c.Heap.After.Bytes())
		return
	}
	sample := Sample{Moment{c.Start, c.Duration, c.Place}, c.Heap.After.Bytes(), m.Allocated.Bytes, exact}
	if c.Live.Known() {
		sample.Bytes = c.Live.Bytes()
	}
	m.addSample(sample, true)
}

func (m *Memory) addSample(sample Sample, found bool) {
	if found {
		m.samples = append(m.samples, sample)
		m.unreclaimed = 0
	}
}
