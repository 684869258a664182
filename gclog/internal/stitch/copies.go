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
	for _, c := range chains {
		if !slices.ContainsFunc(kept, c.mergeInto) {
			kept = append(kept, c)
		}
	}
	return kept
}

// mergeInto reports whether the chain was a copy of the earlier one.
func (c *chain) mergeInto(earlier *chain) bool {
	if c.clock != earlier.clock || !c.startsWith(earlier) || !c.agree(&earlier.traits) ||
		!same(c.tail().stream, earlier.tail().stream) || !earlier.log.Overlaps(&c.log) {
		return false
	}
	earlier.log.Merge(&c.log)
	earlier.log.Lose(assemble.Loss{Reason: assemble.Repeated, First: c.firstPlace(), Count: 1})
	earlier.learn(&c.traits)
	earlier.beside = slices.Concat(earlier.beside, c.segments)
	return true
}
