package stitch

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/jvmadvise/jvmadvise/gclog/event"
	"github.com/jvmadvise/jvmadvise/gclog/internal/assemble"
	"github.com/jvmadvise/jvmadvise/gclog/internal/token"
)

// A Run is one process, and what was lost of its log. The places of losses
// index the files that were given to Join.
type Run struct {
	*event.Run
	Losses []assemble.Loss
}

// Join returns the processes that the files tell of, in order of first
// appearance. Files that are nil are passed over.
func Join(files []*File) []Run {
	var segments []*segment
	for _, f := range files {
		if f != nil {
			segments = append(segments, f.segments...)
		}
	}
	slices.SortStableFunc(segments, func(a, b *segment) int {
		return cmp.Or(cmp.Compare(a.opening, b.opening), cmp.Compare(a.closing, b.closing), cmp.Compare(a.maxID, b.maxID),
			cmp.Compare(a.rotatedIn, b.rotatedIn))
	})
	var chains []*chain
	for _, s := range segments {
		c := bestChain(chains, s, files)
		if c == nil {
			c = &chain{traits: s.traits}
			chains = append(chains, c)
		}
		c.add(s)
		if f := files[s.file]; f.Err != nil && s == f.lastLog() {
			c.log.Lose(assemble.Loss{Reason: assemble.Truncated, First: event.Place{File: s.file, Line: f.Lines + 1}, Count: 1})
		}
	}
	chains = slices.DeleteFunc(chains, func(c *chain) bool { return !c.isLog() })
	for _, c := range chains {
		c.parse()
	}
	chains = attachSafepoints(chains)
	slices.SortStableFunc(chains, func(a, b *chain) int { return comparePlaces(a.firstPlace(), b.firstPlace()) })
	runs := make([]Run, len(chains))
	for i, c := range chains {
		runs[i] = Run{c.run(files), c.log.Losses}
	}
	return runs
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
		if missing := c.missingBefore(s); missing > 0 {
			c.log.Lose(assemble.Loss{Reason: assemble.Missing, First: s.place(), Count: missing})
		}
	}
	c.learn(&s.traits)
	c.segments, c.origin = append(c.segments, s), cmp.Or(s.lastOrigin, c.origin)
}

// missingBefore counts the collections that the log skips, or else says 1 if
// a file of the set is absent.
func (c *chain) missingBefore(s *segment) int {
	tail := c.tail()
	if s.entryID != token.NoID && c.maxID != token.NoID && s.entryID > c.maxID+idSlack && !tail.drops && !s.drops {
		return int(s.entryID - c.maxID - 1)
	}
	if tail.rotatedOut != 0 && s.rotatedIn != 0 && !rotatesInto(tail, s) {
		return 1
	}
	return 0
}

func (c *chain) firstPlace() event.Place {
	return slices.MinFunc(c.segments, func(a, b *segment) int { return comparePlaces(a.place(), b.place()) }).place()
}

// An evidence is a reason to think that a segment continues a chain; higher is stronger.
type evidence int

const (
	noEvidence   evidence = iota
	closeInTime           // files of one name, with no unusual gap between them
	sameStream            // it comes next in the same stream, and later
	sameOrigin            // their dates and uptimes give the same start
	nextInSeries          // it has the next collection id, or JDK 8 says it rotated so
)

func bestChain(chains []*chain, s *segment, files []*File) (best *chain) {
	if s.fresh {
		return nil
	}
	strongest := noEvidence
	for _, c := range chains {
		e := c.evidenceFor(s, files)
		if e > strongest || e == strongest && e != noEvidence && c.isCloser(best, s) {
			best, strongest = c, e
		}
	}
	return best
}

// isCloser decides between two processes that a segment could continue, as
// when replicas started together: by their start, or else by the gap.
func (c *chain) isCloser(other *chain, s *segment) bool {
	if (c.tail() == s.previous) != (other.tail() == s.previous) {
		return c.tail() == s.previous
	}
	if s.firstOrigin != 0 {
		return (c.origin - s.firstOrigin).Abs() < (other.origin - s.firstOrigin).Abs()
	}
	return c.last > other.last
}

func (c *chain) evidenceFor(s *segment, files []*File) evidence {
	tail := c.tail()
	gap := s.opening - tail.closing
	if tail.stream != s.stream || !same(c.clock, s.clock) || gap < -jitter || !c.agree(&s.traits) {
		return noEvidence
	}
	adjacent := tail == s.previous
	related := adjacent || stem(files[tail.file].Name) == stem(files[s.file].Name)
	numbered := s.entryID != token.NoID && (c.maxID != token.NoID || c.segments[0].fresh)
	dated := c.origin != 0 && s.firstOrigin != 0
	switch {
	case !related && (c.stopsOnly() || s.stopsOnly()):
		return noEvidence // a safepoint log runs beside its GC log, not after it
	case numbered && s.entryID < c.maxID-idSlack:
		return noEvidence
	case dated && !sameStart(c.origin, s.firstOrigin, gap):
		return noEvidence
	case numbered && s.entryID <= c.maxID+idSlack && (related || s.entryID > 0 && s.entryID >= c.maxID), rotatesInto(tail, s):
		return nextInSeries
	case dated:
		return sameOrigin
	case adjacent:
		return sameStream
	case related && !numbered && gap <= 2*max(c.maxGap, s.maxGap)+lag && (s.clock != untimed || !s.collects):
		return closeInTime
	}
	return noEvidence
}

// sameStart allows for the two clocks being read apart, and drifting over a gap.
func sameStart(a, b, gap time.Duration) bool {
	return (a - b).Abs() <= 100*time.Millisecond+max(gap, 0)/10_000
}

func rotatesInto(a, b *segment) bool {
	return a.rotatedOut != 0 && (b.rotatedIn-a.rotatedOut).Abs() <= 2*time.Second
}

// stem drops what rotation and compression add to a file's name.
func stem(name string) string {
	for {
		extension := filepath.Ext(name)
		if rest := strings.Trim(extension, ".-_0123456789"); extension == "" || !slices.Contains([]string{"", "current", "gz", "zst"}, rest) {
			return strings.TrimRight(name, "-_0123456789")
		}
		name = strings.TrimSuffix(name, extension)
	}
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
}
