package stitch

import (
	"cmp"
	"slices"
	"time"

	"github.com/jvmadvise/jvmadvise/gclog/event"
	"github.com/jvmadvise/jvmadvise/gclog/internal/assemble"
	"github.com/jvmadvise/jvmadvise/gclog/internal/token"
)

// A Run is one process, and what was lost of its log. The places of losses
// index the files that were given to Join.
type Run struct {
	*event.Run
	Losses assemble.Losses
}

// Join returns the processes that the files tell of, in order of first
// appearance.
func Join(files []*File) []Run {
	var segments []*segment
	for _, f := range files {
		if f.isReversed() {
			f.Err = errReversed
		} else if !f.isForeign() {
			segments = append(segments, f.segments...)
		}
	}
	slices.SortStableFunc(segments, compareSegments)
	var chains []*chain
	for _, s := range segments {
		c := bestChain(chains, s)
		if c == nil {
			c = &chain{traits: s.traits}
			chains = append(chains, c)
		}
		c.add(s)
	}
	chains = slices.DeleteFunc(chains, func(c *chain) bool { return !c.isLog() })
	for _, c := range chains {
		c.parse()
	}
	chains = attachSafepoints(mergeCopies(chains))
	noteDoubts(chains)
	slices.SortStableFunc(chains, func(a, b *chain) int { return comparePlaces(a.firstPlace(), b.firstPlace()) })
	runs := make([]Run, len(chains))
	for i, c := range chains {
		runs[i] = c.run(files)
	}
	return runs
}

// compareSegments puts the segments of any one process in order. As unsigned, NoID comes last.
func compareSegments(a, b *segment) int {
	return cmp.Or(cmp.Compare(a.stage(), b.stage()), cmp.Compare(a.opening, b.opening), cmp.Compare(a.closing, b.closing),
		cmp.Compare(uint32(a.firstID()), uint32(b.firstID())), cmp.Compare(uint32(a.maxID), uint32(b.maxID)),
		cmp.Compare(uint32(a.entryID), uint32(b.entryID)), cmp.Compare(a.rotatedIn, b.rotatedIn))
}

// firstID is that of the segment's first new collection, or else of the one that it goes on with.
func (s *segment) firstID() int32 {
	if s.entryID == token.NoID {
		return s.maxID
	}
	return s.entryID
}

// stage puts the starts of JVMs first, and last what has no times, such as
// a newly rotated file with nothing but its header.
func (s *segment) stage() int {
	switch {
	case s.fresh:
		return 0
	case s.clock != untimed:
		return 1
	}
	return 2
}

func comparePlaces(a, b event.Place) int {
	return cmp.Or(cmp.Compare(a.File, b.File), cmp.Compare(a.Line, b.Line))
}

// A chain is the segments of one process, oldest first.
type chain struct {
	traits
	segments []*segment
	// beside are those of a safepoint log of the same process.
	beside []*segment
	// origin is the date minus the uptime, lately, or 0.
	origin time.Duration
	log    assemble.Log
}

func (c *chain) tail() *segment { return c.segments[len(c.segments)-1] }

func (c *chain) add(s *segment) {
	if len(c.segments) > 0 {
		if tail := c.tail(); tail.rotatedOut != 0 && s.rotatedIn != 0 && !rotatesInto(tail, s) {
			c.log.Lose(assemble.Loss{Reason: assemble.Missing, First: s.place(), Count: 1})
		}
	}
	c.learn(&s.traits)
	c.segments, c.origin, s.chain = append(c.segments, s), cmp.Or(s.lastOrigin, c.origin), c
}

func (c *chain) firstPlace() event.Place {
	return slices.MinFunc(c.segments, func(a, b *segment) int { return comparePlaces(a.place(), b.place()) }).place()
}

// parse makes the events. Each segment's head is read by the parser that read
// the end of the segment before, so a pause or cycle can span two files.
func (c *chain) parse() {
	parser := assemble.NewParser(nil)
	parser.Hints = c.hints
	for _, s := range c.segments {
		parser.Log = &c.log
		if s.replay(parser); s.parser != nil {
			parser = s.parser
			c.log.Extend(parser.Log)
		}
		s.head, s.parser = nil, nil
	}
	parser.Log = &c.log
	parser.Finish()
	c.log.Sort()
	c.noteDisorder()
}
