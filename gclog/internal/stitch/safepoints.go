package stitch

import (
	"iter"
	"slices"
	"time"

	"github.com/jvmadvise/jvmadvise/gclog/event"
)

const (
	// rounding is how far apart two stamps of one moment can be.
	rounding = 2 * time.Millisecond
	// firstPauses are enough to tell that a safepoint log is another JVM's.
	firstPauses = 16
)

// attachSafepoints moves each log that has only safepoints into the GC log
// of its process, if that is among the chains.
func attachSafepoints(chains []*chain) []*chain {
	var kept []*chain
	for _, side := range chains {
		if main := side.gcLog(chains); main != nil {
			main.attach(side)
		} else {
			kept = append(kept, side)
		}
	}
	return kept
}

func (c *chain) gcLog(chains []*chain) (best *chain) {
	if !c.stopsOnly() {
		return nil
	}
	bestShare := 0.8
	for _, main := range chains {
		if main.stopsOnly() || !main.agree(&c.traits) || main.tail().stream != c.tail().stream {
			continue
		}
		if share := c.shareOf(main); share > bestShare {
			best, bestShare = main, share
		}
	}
	return best
}

// startsWith reports whether the two JVMs may have started at the same moment.
func (c *chain) startsWith(other *chain) bool {
	return c.origin == 0 || other.origin == 0 || sameStart(c.origin, other.origin, (c.last-other.last).Abs())
}

// offsetTo returns what to add to the chain's times to get another's.
func (c *chain) offsetTo(other *chain) (time.Duration, bool) {
	switch {
	case c.clock == other.clock:
		return 0, c.clock != untimed && c.startsWith(other)
	case c.clock == dates && other.origin != 0:
		return -other.origin, true
	}
	return c.origin, other.clock == dates && c.origin != 0
}

func (c *chain) stopsOrRows() *event.Series[event.Safepoint] {
	if c.log.Safepoints.Len() > 0 {
		return &c.log.Safepoints
	}
	return &c.log.Rows
}

// shareOf returns the share of a GC log's pauses, in the time that this
// safepoint log covers, that lie within one of its safepoints.
func (c *chain) shareOf(main *chain) float64 {
	offset, ok := c.offsetTo(main)
	if !ok {
		return 0
	}
	stops := newSeeker(c.stopsOrRows())
	defer stops.stop()
	var pauses, within float64
	for pause := range main.log.Pauses.All() {
		start := pause.Start - offset
		if start+pause.Duration < c.first-rounding || start > c.last+rounding {
			continue
		}
		if pauses++; stops.around(start+pause.Duration/2) != nil {
			within++
		}
		if pauses == firstPauses && within < firstPauses/2 {
			break // most pairs of logs are unrelated
		}
	}
	if pauses == 0 && c.origin != 0 && main.origin != 0 {
		return 0.9 // the same start, and nothing against it
	}
	return within / max(pauses, 1)
}

func (c *chain) attach(side *chain) {
	offset, _ := side.offsetTo(c)
	shift(&side.log, offset)
	if c.log.Safepoints.Len() > 0 {
		side.log.Safepoints = event.Series[event.Safepoint]{} // the same ones again
	}
	side.clock, side.first, side.last = c.clock, side.first+offset, side.last+offset
	c.log.Extend(&side.log)
	c.learn(&side.traits)
	c.beside = slices.Concat(c.beside, side.segments)
}

// nameSafepoints takes operations from the statistics table, since JDK 8's
// lines of stopped time have none. Without such lines the table stands in.
func (c *chain) nameSafepoints() {
	if c.log.Safepoints.Len() == 0 {
		c.log.Safepoints = c.log.Rows
		return
	}
	if c.log.Rows.Len() == 0 {
		return
	}
	rows := newSeeker(&c.log.Rows)
	defer rows.stop()
	// The table also has the safepoint in which the JVM exits.
	oneEach := uint(c.log.Rows.Len()-c.log.Safepoints.Len()) <= 1 && len(c.beside) == 0
	for safepoint := range c.log.Safepoints.All() {
		row := rows.current
		if !oneEach {
			row = rows.around(safepoint.Start)
		}
		if row != nil && safepoint.Operation == 0 {
			safepoint.Operation = row.Operation
			rows.advance()
		}
	}
}

// A seeker walks safepoints in step with rising times.
type seeker struct {
	current *event.Safepoint
	next    func() (*event.Safepoint, bool)
	stop    func()
}

func newSeeker(series *event.Series[event.Safepoint]) *seeker {
	s := new(seeker)
	s.next, s.stop = iter.Pull(series.All())
	s.advance()
	return s
}

func (s *seeker) advance() { s.current, _ = s.next() }

// around returns the first safepoint left that holds the time, or nil.
func (s *seeker) around(at time.Duration) *event.Safepoint {
	for s.current != nil && s.current.Start+s.current.Stopped.Duration()+rounding < at {
		s.advance()
	}
	if s.current == nil || s.current.Start-rounding > at {
		return nil
	}
	return s.current
}
