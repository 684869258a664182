package stats

import (
	"time"

	"github.com/jvmadvise/jvmadvise/gclog/event"
)

// Pauses sums up the stop-the-world GC pauses.
type Pauses struct {
	All     Distribution
	ByKind  [event.Other + 1]Tally
	ByCause []Named
	// FullByCause is ByCause for full collections alone.
	FullByCause []Named
	// Forced are the full collections for want of heap space: those that nobody
	// asked for and that class metadata did not bring on.
	Forced Tally

	ConcurrentModeFailures, PromotionFailures, EvacuationFailures Tally
	// DoubleFailures are the concurrent mode failures that began as a promotion failure.
	DoubleFailures Tally
	// References tallies the time that pauses spent processing references.
	References Tally
	CPU        CPU
}

// CPU sums up the user, system and real time of the pauses that give them.
type CPU struct {
	Pauses          int
	User, Sys, Real time.Duration
	// Waiting are the pauses that took over twice their CPU time, and InKernel
	// those with more system than user time.
	Waiting, InKernel Tally
}

// clockSlack allows for user and system time each being counted in 10 ms ticks.
const clockSlack = 30 * time.Millisecond

func (c *CPU) add(p *event.Pause) {
	if !p.Real.Known() {
		return
	}
	user, sys, wall := p.User.Duration(), p.Sys.Duration(), p.Real.Duration()
	c.Pauses++
	c.User += user
	c.Sys += sys
	c.Real += wall
	if min(wall, p.Duration) > 2*(user+sys)+clockSlack {
		c.Waiting.add(pauseMoment(p))
	}
	if sys > user+clockSlack {
		c.InKernel.add(pauseMoment(p))
	}
}

func pauseMoment(p *event.Pause) Moment { return Moment{p.Start, p.Duration, p.Place} }

func sumPauses(run *event.Run) *Pauses {
	sum := &Pauses{}
	sum.All.moments = momentsOf(&run.Pauses, func(p *event.Pause) (Moment, bool) { return pauseMoment(p), true })
	var byCause, fullByCause byLabel
	var last, sized *event.Pause
	for p := range run.Pauses.All() {
		m := pauseMoment(p)
		sum.All.add(m)
		sum.ByKind[p.Kind].add(m)
		byCause.add(p.Cause, m)
		sum.CPU.add(p)
		if p.References.Known() {
			sum.References.add(Moment{p.Start, p.References.Duration(), p.Place})
		}
		if p.Flags != 0 {
			sum.addFailures(p, last)
		}
		if p.Kind == event.Full {
			fullByCause.add(p.Cause, m)
		}
		if isForced(p, sized, run.JVM.Collector) {
			sum.Forced.add(m)
		}
		if p.Heap.Capacity.Known() {
			sized = p
		}
		last = p
	}
	sum.ByCause, sum.FullByCause = byCause.named(), fullByCause.named()
	return sum
}

func (s *Pauses) addFailures(p, last *event.Pause) {
	m := pauseMoment(p)
	if p.Flags&event.ConcurrentModeFailure != 0 {
		s.ConcurrentModeFailures.add(m)
		// Some logs give the young collection that failed apart from the full one.
		if failsToPromote(p) || last != nil && last.Kind == event.Young && failsToPromote(last) {
			s.DoubleFailures.add(m)
		}
	}
	if failsToPromote(p) {
		s.PromotionFailures.add(m)
	}
	if p.Flags&event.EvacuationFailure != 0 {
		s.EvacuationFailures.add(m)
	}
}

func failsToPromote(p *event.Pause) bool { return p.Flags&event.PromotionFailure != 0 }
