package assemble

import (
	"math/bits"

	"github.com/jvmadvise/jvmadvise/gclog/event"
	"github.com/jvmadvise/jvmadvise/gclog/internal/token"
)

// lateIDs is how many newer collections can show before one does. An outer
// pause ends after the one within it, and concurrent cycles overlap.
const lateIDs = 8

// An idWindow notices the collection ids that a log skips.
type idWindow struct {
	started bool
	newest  int32
	// absent has bit n set while newest-n has not been seen.
	absent uint64
	// gap is where the ids last jumped.
	gap event.Place
}

// noteID takes the id of a token.
func (p *Parser) noteID(t *token.Token) {
	w := &p.ids
	switch step := t.ID - w.newest; {
	case !w.started:
		// The log may begin with the rest of an old cycle.
		w.started, w.newest = t.TakesNewID(), max(t.ID, w.newest)
	case step <= 0:
		w.absent &^= 1 << -step
	default:
		if step > 1 {
			w.gap = p.place(t)
		}
		kept := min(step, lateIDs)
		w.newest, w.absent = t.ID, w.absent<<kept|(1<<kept-2)
		p.missing(w.absent>>lateIDs, step-kept)
		w.absent &= 1<<lateIDs - 1
	}
	// G1's cycle takes the next id. One that ends early has no pause that would show it.
	if t.Flags&event.StartsCycle != 0 && t.Kind == token.End && t.ID == w.newest {
		w.newest, w.absent = w.newest+1, w.absent<<1
	}
}

// missing counts the ids in a set of bits, and some more.
func (p *Parser) missing(absent uint64, more int32) {
	if count := bits.OnesCount64(absent) + int(more); count > 0 {
		p.Log.Lose(Loss{Missing, p.ids.gap, count})
	}
}
