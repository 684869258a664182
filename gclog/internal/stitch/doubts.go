package stitch

import (
	"slices"

	"github.com/jvmadvise/jvmadvise/gclog/internal/assemble"
)

// A source is a file or a rotated set, or one container's part of it.
type source struct{ stem, stream string }

func (c *chain) source() source { return source{c.segments[0].stem, c.segments[0].stream} }

// noteDoubts says, once for each source, where its runs may not be the processes.
func noteDoubts(chains []*chain) {
	bySource := map[source][]*chain{}
	for _, c := range chains {
		bySource[c.source()] = append(bySource[c.source()], c)
	}
	for _, runs := range bySource {
		if s := firstResumption(runs); s != nil {
			for _, c := range runs {
				c.log.Lose(assemble.Loss{Reason: assemble.Mixed, First: s.place(), Count: 1})
			}
		} else if i := slices.IndexFunc(runs, func(c *chain) bool { return slices.ContainsFunc(runs, c.mayContinue) }); i >= 0 {
			runs[i].log.Lose(assemble.Loss{Reason: assemble.Apart, First: runs[i].segments[0].place(), Count: 1})
		}
	}
}

// mayContinue reports whether nothing rules out that the chain is more of another's process.
func (c *chain) mayContinue(other *chain) bool {
	first := c.segments[0]
	follows := first.previous != nil || first.file != other.segments[0].file && c.last >= other.last
	return c != other && !first.fresh && follows && c.agree(&other.traits) && c.startsWith(other) && c.collects == other.collects
}

// firstResumption returns a segment at which a chain goes on in a file, after
// lines that were taken for another JVM's. It may be nil.
func firstResumption(chains []*chain) *segment {
	for _, c := range chains {
		for i, s := range c.segments[1:] {
			if other := s.previous; c.segments[i].file == s.file && c.segments[i].line < s.line && other != nil && other.chain != c && other.chain.isLog() {
				return s
			}
		}
	}
	return nil
}
