package stitch

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/jvmadvise/jvmadvise/gclog/internal/token"
)

// An evidence is a reason to think that a segment continues a chain; higher is stronger.
type evidence int

const (
	noEvidence   evidence = iota
	closeInTime           // files of one name, with no unusual gap between them
	sameStream            // it comes next in the same stream, and later
	sameOrigin            // their dates and uptimes give the same start
	nextInSeries          // it has the next collection id, or JDK 8 says it rotated so
)

// A kinship is how near a segment lies to a chain's end; higher is nearer.
type kinship int

const (
	unrelated kinship = iota
	sameName          // files of one rotated set
	adjacent          // next in the same stream of one file
)

func (c *chain) kinship(s *segment) kinship {
	switch tail := c.tail(); {
	case tail == s.previous:
		return adjacent
	case tail.stem == s.stem:
		return sameName
	}
	return unrelated
}

// bestChain returns the process that a segment continues, or nil. Among
// replicas that started together, several may fit.
func bestChain(chains []*chain, s *segment) *chain {
	if s.fresh {
		return nil
	}
	var fitting []*chain
	for _, c := range chains {
		if c.evidenceFor(s) != noEvidence {
			fitting = append(fitting, c)
		}
	}
	if len(fitting) == 0 {
		return nil
	}
	return slices.MaxFunc(fitting, func(a, b *chain) int {
		return cmp.Or(cmp.Compare(min(a.kinship(s), sameName), min(b.kinship(s), sameName)),
			cmp.Compare(a.evidenceFor(s), b.evidenceFor(s)), cmp.Compare(a.kinship(s), b.kinship(s)),
			cmp.Compare((b.origin-s.firstOrigin).Abs(), (a.origin-s.firstOrigin).Abs()), cmp.Compare(a.last, b.last))
	})
}

func (c *chain) evidenceFor(s *segment) evidence {
	tail := c.tail()
	var gap time.Duration
	if s.clock != untimed && tail.clock != untimed {
		gap = s.opening - tail.closing
	}
	if tail.stream != s.stream || !same(c.clock, s.clock) || gap < -jitter || !c.agree(&s.traits) {
		return noEvidence
	}
	related := c.kinship(s) != unrelated
	numbered := s.entryID != token.NoID && (c.maxID != token.NoID || c.segments[0].fresh)
	timed := s.clock != untimed && c.clock != untimed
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
	case c.kinship(s) == adjacent:
		return sameStream
	case related && !numbered && gap <= 2*max(c.maxGap, s.maxGap)+lag && (timed || !s.collects || s.maxID != token.NoID && s.maxID <= c.maxID):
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
