package stitch

import (
	"cmp"
	"math"
	"slices"

	"github.com/jvmadvise/jvmadvise/gclog/internal/assemble"
)

// mergeCopies joins the chains that have the same events: a file given twice,
// or a log that was saved again later.
func mergeCopies(chains []*chain) (kept []*chain) {
	slices.SortStableFunc(chains, func(a, b *chain) int {
		return cmp.Or(cmp.Compare(a.log.Start(math.MaxInt64), b.log.Start(math.MaxInt64)),
			cmp.Compare(b.log.Pauses.Len()+b.log.Cycles.Len(), a.log.Pauses.Len()+a.log.Cycles.Len()),
			cmp.Compare(len(b.log.Phases()), len(a.log.Phases())))
	})
	logs := make([]*assemble.Log, len(chains))
	for i, c := range chains {
		logs[i] = &c.log
	}
	index := assemble.NewIndex[*chain](logs)
	for _, c := range chains {
		original := c.original(index)
		if index.Add(&c.log, original); original == c {
			kept = append(kept, c)
		} else {
			original.merge(c)
		}
	}
	return kept
}

// original returns the earlier chain that this one is a copy of, or else itself.
func (c *chain) original(index *assemble.Index[*chain]) *chain {
	for earlier := range index.Candidates(&c.log) {
		if c.clock == earlier.clock && c.startsWith(earlier) && c.agree(&earlier.traits) &&
			same(c.tail().stream, earlier.tail().stream) && earlier.log.Overlaps(&c.log) {
			return earlier
		}
	}
	return c
}

func (c *chain) merge(later *chain) {
	c.log.Merge(&later.log)
	c.log.Lose(assemble.Loss{Reason: assemble.Repeated, First: later.firstPlace(), Count: 1})
	c.learn(&later.traits)
	c.beside = append(c.beside, later.segments...)
}
