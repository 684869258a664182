package stitch

import (
	"slices"

	"github.com/jvmadvise/jvmadvise/gclog/event"
	"github.com/jvmadvise/jvmadvise/gclog/internal/assemble"
	"github.com/jvmadvise/jvmadvise/units"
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

// audit notes where the pauses cannot be all those of one JVM, in order.
func (c *chain) audit(run *event.Run) {
	collector := run.JVM.Collector
	// The others free memory between their pauses, and G1's generations trade regions.
	keepsOld := collector == event.Serial || collector == event.Parallel
	keepsHeap := keepsOld || collector == event.G1
	last := new(event.Pause)
	for p := range c.log.Pauses.All() {
		if run.Clock == event.Uptime && p.Start+p.Duration/2 < last.Start+last.Duration/2-rounding {
			c.log.Lose(assemble.Loss{Reason: assemble.Overlapping, First: p.Place, Count: 1})
		}
		if keepsHeap && shrinks(last.Heap, p.Heap) || keepsOld && shrinks(last.Old, p.Old) {
			c.log.Lose(assemble.Loss{Reason: assemble.Shrinks, First: p.Place, Count: 1})
		}
		last = p
	}
}

// shrinks allows for sizes that are logged to as few as two digits.
func shrinks(earlier, later event.Space) bool {
	left := earlier.After.Bytes()
	return later.Before.Known() && later.Before.Bytes() < left-left/10-units.MiB
}

// minStretch is fewer pauses and safepoints than a file of a rotated set has.
const minStretch = 8

// noteDisorder counts the short stretches that had to be moved. Long ones are
// the files of a set, concatenated in any order.
func (c *chain) noteDisorder() {
	for i, s := range c.segments[1:] {
		if before := c.segments[i]; before.file == s.file && before.line > s.line && max(before.records, s.records) < minStretch {
			c.log.Lose(assemble.Loss{Reason: assemble.Disordered, First: before.place(), Count: 1})
		}
	}
}
