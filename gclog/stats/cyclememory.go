package stats

import (
	"time"

	"github.com/jvmadvise/jvmadvise/gclog/event"
)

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
	if last := m.history.latest; m.Kept.Count > 0 {
		allocated := max(c.Heap.Before.Bytes()-m.Kept.Last, 0) + c.Allocated.Bytes()
		m.Allocated.add(allocated, last.Start+last.Duration, c.Start+c.Duration)
	}
	m.addHeap(c.Heap)
	m.DuringCycle.addKnown(c.Allocated)
	left := Sample{Moment{c.Start, c.Duration, c.Place}, c.Heap.After.Bytes(), m.Allocated.Bytes, exact}
	left.Bytes -= min(c.Allocated.Bytes(), left.Bytes)
	if c.YoungOnly {
		m.history.addPartial(left)
		return
	}
	if c.Live.Known() {
		left.Bytes = c.Live.Bytes()
	}
	m.history.addWhole(left)
}
