package assemble

import (
	"cmp"

	"github.com/jvmadvise/jvmadvise/gclog/event"
	"github.com/jvmadvise/jvmadvise/gclog/internal/token"
)

// A bracket is an open part of a HotSpot 5 to 8 record: a pause, the
// collection of a generation, or a phase, which has no area.
type bracket struct {
	area  token.Area
	name  event.Label
	notes token.Notes
	// bare is set for a pause that may end without sizes, as G1's do.
	bare bool
}

const maxBrackets = 16

func (p *Parser) open(t *token.Token) {
	d := p.current
	switch {
	case t.Area == token.Heap && d.begun && p.opensWithin(t):
		if t.Pause == event.Full {
			d.Kind = event.Full
		}
	case t.Area == token.Heap:
		p.beginRecord(t)
	case t.Area != token.NoArea && !d.begun:
		// Without PrintGCDetails, ParNew in JDK 5 prints no "[GC".
		if t.Notes&(token.MidLine|token.Detailed) != 0 {
			return
		}
		t.Area = token.Heap
		p.beginRecord(t)
	case t.Area == token.Old:
		d.Kind = event.Full
	}
	if len(p.brackets) < maxBrackets {
		p.brackets = append(p.brackets, bracket{area: t.Area, name: t.Name, notes: t.Notes, bare: t.Hints&token.G1 != 0})
	}
	if d.begun {
		d.quote(t.Text)
	}
}

// opensWithin reports whether a record is part of the open one, as the
// scavenge in a remark is. Otherwise the open one has lost its end.
func (p *Parser) opensWithin(t *token.Token) bool {
	d := p.current
	if len(p.brackets) != 1 || p.Hints&token.G1 != 0 {
		return false
	}
	scavenge := d.Kind == event.Remark && (t.Name == 0 || t.Name == finalRemark) && !d.Heap.After.Known()
	return scavenge || t.Line == d.Place.Line
}

func (p *Parser) beginRecord(t *token.Token) {
	p.abandon()
	d := p.current
	d.reset(token.NoID)
	d.begun, d.Kind, d.Cause, d.Start, d.Place = true, t.Pause, t.Name, t.At, p.place(t)
}

func (p *Parser) close(t *token.Token) {
	sized := t.Space.After.Known()
	// A phase has no sizes, so any that are still open have lost their ends.
	for sized && len(p.brackets) > 0 && p.brackets[len(p.brackets)-1].area == token.NoArea {
		p.brackets = p.brackets[:len(p.brackets)-1]
	}
	if len(p.brackets) == 0 {
		p.stray(t, sized)
		return
	}
	d, top := p.current, p.brackets[len(p.brackets)-1]
	switch {
	case top.area == token.NoArea:
		if d.begun {
			d.addPhase(top.name, top.notes, t.Duration)
		}
	case sized:
		if top.area == token.Heap { // a collection within it began with more
			t.Space.Before = cmp.Or(d.Heap.Before, t.Space.Before)
		}
		d.setSize(top.area, t.Space)
	case !top.bare && !d.space(top.area).After.Known():
		return // the end of a phase that is not known here
	}
	if p.brackets = p.brackets[:len(p.brackets)-1]; top.area == token.NoArea {
		return
	}
	if d.quote(t.Text); len(p.brackets) > 0 {
		return
	}
	if t.Pause == event.InitialMark && d.Kind == event.Young {
		// Without details or causes, the two pauses of CMS differ only in their turn.
		if d.Kind = event.InitialMark; p.awaitsRemark() {
			d.Kind = event.Remark
		}
	}
	if d.Duration = t.Duration; p.repeatsMoment(&p.records, moment{d.Start, d.Duration}, d.Place) {
		d.reset(token.NoID)
		return
	}
	p.complete(token.Legacy)
}

// stray counts, once a line, the end of a record whose start is missing.
func (p *Parser) stray(t *token.Token, sized bool) {
	if place := p.place(t); sized && place != p.lastStray {
		p.lastStray = place
		p.Log.Lose(Loss{NotUnderstood, place, 1})
	}
}
