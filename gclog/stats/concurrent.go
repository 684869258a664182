package stats

import (
	"time"

	"github.com/jvmadvise/jvmadvise/gclog/event"
)

// Cycles sums up the concurrent collections.
type Cycles struct {
	All, Aborted Tally
	// Old leaves out the minor cycles of a generational collector.
	Old     Tally
	ByCause []Named
	// Busy is the time during which at least one cycle was under way.
	Busy time.Duration
}

func sumCycles(run *event.Run) *Cycles {
	sum := &Cycles{}
	var byCause byLabel
	var busy coverage
	for c := range run.Cycles.All() {
		m := Moment{c.Start, c.Duration, c.Place}
		sum.All.add(m)
		byCause.add(c.Cause, m)
		busy.add(m)
		if c.Aborted {
			sum.Aborted.add(m)
		}
		if !c.YoungOnly {
			sum.Old.add(m)
		}
	}
	sum.ByCause, sum.Busy = byCause.named(), busy.total
	return sum
}

// Stalls sums up the waits of application threads for a concurrent collector.
type Stalls struct {
	Allocation, Relocation Tally
}

func sumStalls(run *event.Run) *Stalls {
	sum := &Stalls{}
	for s := range run.Stalls.All() {
		tally := &sum.Allocation
		if s.Relocation {
			tally = &sum.Relocation
		}
		tally.add(Moment{s.Start, s.Duration, s.Place})
	}
	return sum
}

// coverage measures the union of intervals that come in order of their start.
type coverage struct{ total, end time.Duration }

func (c *coverage) add(m Moment) {
	if end := m.Start + m.Duration; end > c.end {
		c.total += end - max(m.Start, c.end)
		c.end = end
	}
}
