package assemble

import (
	"github.com/jvmadvise/jvmadvise/gclog/event"
	"github.com/jvmadvise/jvmadvise/gclog/internal/token"
)

// A turn is how far a concurrent cycle has come. Its pauses have no ids of
// their own, but they come in a fixed order, which shows when one is lost.
type turn uint8

const (
	anyTurn turn = iota // the log has just begun, or the cycle was cut short
	idle
	marking
	marked // and the pause that closes the cycle is still to come
)

// takeTurn reports whether the pause could come next in its cycle.
func (p *Parser) takeTurn(d *draft) bool {
	collector := p.Hints.Collector()
	old, closes := d.notes&token.OldOnly != 0, collector == event.G1 || collector == event.ZGC
	state := &p.youngTurn
	if old {
		state = &p.oldTurn
	}
	was := *state
	switch {
	case d.Kind == event.Full && collector == event.CMS:
		*state = idle
	case d.Kind == event.Full || d.Kind == event.Degenerated:
		*state = anyTurn
	case d.Kind == event.InitialMark || d.Flags&event.StartsCycle != 0:
		*state = marking
		// From JDK 16, G1 can undo a cycle that it has just begun.
		return was <= idle || was == marking && collector == event.G1 && d.format == token.Unified
	case d.Kind == event.Remark && was == anyTurn && collector == event.G1:
		// It may be that of a cycle that was cut short, and has no cleanup.
	case d.Kind == event.Remark:
		if *state = idle; closes {
			*state = marked
		}
		return was != idle || old // the marking of an old generation begins in a young pause
	case closes && (d.Kind == event.Cleanup || d.Kind == event.Other):
		*state = idle
		return was == anyTurn || was == marked
	}
	return true
}
