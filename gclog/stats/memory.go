package stats

import (
	"github.com/jvmadvise/jvmadvise/gclog/event"
)

// Memory is how the heap and its parts were used.
type Memory struct {
	Allocated, Promoted Flow
	// Used is the heap in use before each collection, Kept after it, and
	// Committed its capacity.
	Used, Kept, Committed Sizes
	// Resizes counts changes of the committed heap by over a twentieth.
	Resizes int
	// GrowingFulls are the forced full collections that came with such growth.
	GrowingFulls Tally
	OldCapacity  Sizes
	// AtMarkStart is the heap in use, young generation aside, when marking began.
	AtMarkStart Sizes
	// Humongous is what G1's humongous regions held before each collection, and
	// HumongousFreed how much of that it freed.
	Humongous, HumongousFreed Sizes
	// HumongousGrain divides all of HumongousFreed. If the objects are of one
	// size, it is what each of them takes.
	HumongousGrain int64
	Metaspace      Sizes
	// DuringCycle is what was allocated while each concurrent cycle ran.
	DuringCycle Sizes
	Young       Young

	// Tracking relates the length of young and full pauses to the data that they kept.
	Tracking Correlation

	history history
}

func followMemory(run *event.Run) *Memory {
	m := &Memory{}
	m.follow(run)
	return m
}

func (m *Memory) follow(run *event.Run) {
	if run.JVM.Collector.FreesInCycles() && run.Cycles.Len() > 0 {
		m.followCycles(run)
	} else {
		m.followPauses(run)
	}
}

func (m *Memory) followPauses(run *event.Run) {
	var last *event.Pause
	for p := range run.Pauses.All() {
		m.Metaspace.addKnown(p.Metaspace)
		startsMarking := p.Kind == event.InitialMark || p.Flags&event.StartsCycle != 0
		if startsMarking {
			m.addMarkStart(p)
			m.history.closeTrough()
		} else if p.Kind == event.Remark {
			m.history.markingEnds()
		}
		// The marking pauses of CMS give occupancy only. Those of G1 free regions.
		collects := p.Kind != event.InitialMark && (p.Kind != event.Remark || run.JVM.Collector == event.G1)
		if collects && p.Heap.Before.Known() && p.Heap.After.Known() {
			m.addCollection(p, last)
			m.addSizes(p, last, run.JVM.Collector)
			m.addOutcome(p)
			last = p
		}
		if startsMarking {
			m.history.markingBegins()
		}
	}
	m.history.end()
}

func (m *Memory) addOutcome(p *event.Pause) {
	switch left := (Sample{pauseMoment(p), p.Heap.After.Bytes(), m.Allocated.Bytes, p.Kind == event.Full}); p.Kind {
	case event.Full, event.Degenerated:
		m.Tracking.Add(float64(left.Bytes), float64(p.Duration))
		m.history.addWhole(left)
	case event.Young, event.Mixed:
		m.history.addPartial(left)
	}
}

func (m *Memory) addMarkStart(p *event.Pause) {
	switch {
	case p.Kind == event.InitialMark:
		m.AtMarkStart.addKnown(max(p.Old.Before, p.Old.After))
	case p.Heap.After.Known():
		m.AtMarkStart.add(max(p.Heap.After.Bytes()-p.Young.After.Bytes(), 0))
	}
}

func (m *Memory) addCollection(p, last *event.Pause) {
	if last != nil {
		allocated := p.Heap.Before.Bytes() - last.Heap.After.Bytes()
		if p.Young.Before.Known() && last.Young.After.Known() {
			// A concurrent sweep in between hides part of the heap's growth.
			allocated = max(allocated, p.Young.Before.Bytes()-last.Young.After.Bytes())
		}
		m.Allocated.add(allocated, last.Start, p.Start)
	}
	// Serial logs a young collection that it gave up at once, for a full one.
	gaveUp := p.Young.Before.Known() && p.Young.After >= p.Young.Before
	if p.Kind != event.Young || gaveUp {
		return
	}
	// G1's remark and cleanup give sizes too, but leave eden as it is.
	eden := m.Allocated.Bytes - m.history.latest.Allocated
	if promoted, survived, known := m.Young.add(p, eden); known {
		m.Tracking.Add(float64(survived), float64(p.Duration))
		if last != nil {
			m.Promoted.add(promoted, last.Start, p.Start)
		}
	}
}

func (m *Memory) addSizes(p, last *event.Pause, collector event.Collector) {
	heap, old := m.Committed.Last, m.OldCapacity.Last
	m.addHeap(p.Heap)
	if p.Old.Capacity.Known() {
		m.OldCapacity.addKnown(p.Old.Capacity)
	} else if p.Young.Capacity.Known() && p.Heap.Capacity > p.Young.Capacity {
		m.OldCapacity.add(p.Heap.Capacity.Bytes() - p.Young.Capacity.Bytes())
	}
	before, after := heap, m.Committed.Last
	if collector == event.Parallel && old > 0 {
		// Parallel's logged capacity leaves out a survivor space, which it resizes all the time.
		before, after = old, m.OldCapacity.Last
	}
	if before > 0 && max(after-before, before-after) > before/20 {
		m.Resizes++
		if after > before && isForced(p, last, collector) {
			m.GrowingFulls.add(pauseMoment(p))
		}
	}
	if p.HumongousBefore.Known() {
		freed := max(p.HumongousBefore.Bytes()-p.HumongousAfter.Bytes(), 0)
		m.Humongous.addKnown(p.HumongousBefore)
		m.HumongousFreed.add(freed)
		for freed != 0 {
			m.HumongousGrain, freed = freed, m.HumongousGrain%freed
		}
	}
}

func (m *Memory) addHeap(heap event.Space) {
	m.Used.addKnown(heap.Before)
	m.Kept.addKnown(heap.After)
	m.Committed.addKnown(heap.Capacity)
}
