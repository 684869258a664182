package assemble

import (
	"math"

	"github.com/jvmadvise/jvmadvise/gclog/event"
	"github.com/jvmadvise/jvmadvise/gclog/internal/token"
)

var finalRemark = event.LabelOf("CMS Final Remark")

func (p *Parser) begin(t *token.Token) {
	d := p.current
	switch {
	case d.begun && t.ID == d.id && t.ID != token.NoID && t.Pause == d.Kind: // a cut last line
	case d.begun && nests(d.Kind, d.id, t.Pause, t.ID, t.Name):
		p.endsDue, p.nest = max(p.endsDue, 1)+1, d.Place
	default:
		if p.endsDue > 0 && !d.begun {
			p.Log.Lose(Loss{Unfinished, p.nest, 1})
		}
		p.endsDue = 0
		p.abandon()
		d.reset(t.ID)
		d.begun, d.Kind, d.Place, d.Start = true, t.Pause, p.place(t), t.At
		d.Cause, d.notes = t.Name, t.Notes
	}
	d.interrupts = p.marking()
}

// nests reports whether one collection runs within another. In JDK 9 to 11
// Serial and CMS begin a full one within a young one, and CMS can begin a
// young one within its remark.
func nests(outer event.Kind, outerID int32, inner event.Kind, innerID int32, innerCause event.Label) bool {
	if outerID == token.NoID || innerID <= outerID {
		return false
	}
	return outer == event.Young && inner == event.Full && innerID == outerID+1 || outer == event.Remark && innerCause == finalRemark
}

// abandon counts a pause that began and will not end.
func (p *Parser) abandon() {
	if p.current.begun {
		p.Log.Lose(Loss{Unfinished, p.current.Place, 1})
	}
	p.current.begun, p.brackets = false, p.brackets[:0]
}

// tail ends a pause of Shenandoah on JDK 8 that other text broke into.
func (p *Parser) tail(t *token.Token) {
	if d := p.current; d.begun && p.Hints&token.Shenandoah != 0 {
		t.Pause, t.Name, t.Notes = d.Kind, d.Cause, d.notes
		p.end(t)
	}
}

func (p *Parser) end(t *token.Token) {
	if t.ID != token.NoID && p.repeatsID(t) {
		if p.current.id == t.ID { // its first lines came again too
			p.current.reset(token.NoID)
		}
		return
	}
	d := p.current
	if p.endsDue--; t.Format == token.OpenJ9 {
		if t.Pause, t.Name, t.Space = d.Kind, d.Cause, d.Heap; !d.collects {
			d.reset(token.NoID) // some other exclusive access
			return
		}
	}
	if d.id != t.ID && (!d.begun || !nests(d.Kind, d.id, t.Pause, t.ID, t.Name)) {
		p.abandon()
		d.reset(t.ID)
	}
	if !d.begun {
		d.interrupts = p.markingAt(startOf(t))
	}
	d.id, d.Kind, d.Cause, d.Flags, d.notes = t.ID, t.Pause, t.Name, d.Flags|t.Flags, t.Notes
	switch {
	case t.Format != token.Legacy:
		d.Start = startOf(t)
	case !d.begun: // without details, Shenandoah on JDK 8 stamps its line as the pause begins
		d.Start = t.At
	}
	d.Duration, d.Heap, d.Place = t.Duration, t.Space, p.place(t)
	d.quote(t.Text)
	if inner := p.ended; inner.complete && nests(d.Kind, d.id, inner.Kind, inner.id, inner.Cause) {
		d.absorb(inner)
		inner.complete, p.lastPause = false, p.beforeLastPause
	}
	if d.Kind == event.Full && d.interrupts && t.Format == token.Unified && !isRequested(d.Cause) {
		// JDK 9 to 13 say so only at debug level.
		d.Flags |= event.ConcurrentModeFailure
	}
	p.complete(t.Format)
}

// isRequested reports whether someone asked for the collection; CMS then calls
// its cycle interrupted, not failed (CMSCollector::report_concurrent_mode_interruption).
func isRequested(cause event.Label) bool {
	switch cause.String() {
	case "System.gc()", "Diagnostic Command", "JvmtiEnv ForceGarbageCollection", "Heap Inspection Initiated GC", "Heap Dump Initiated GC":
		return true
	}
	return false
}

// complete makes the current pause, which now has its duration, the ended one.
func (p *Parser) complete(format token.Format) {
	d := p.current
	d.Start = max(d.Start, p.lastPause)
	p.beforeLastPause, p.lastPause = p.lastPause, d.Start
	d.begun, d.complete, d.format = false, true, format
	if !p.takeTurn(d) {
		p.Log.Lose(Loss{OutOfTurn, d.Place, 1})
	}
	p.pauseInCycle(d)
	p.release()
	p.current, p.ended = p.ended, d
	p.current.reset(token.NoID)
}

// release hands the ended pause to the log.
func (p *Parser) release() {
	if d := p.ended; d.complete {
		d.derive(p.Hints)
		if p.Hints&token.HasPermGen != 0 {
			p.Log.PermGenBytes = max(p.Log.PermGenBytes, d.metaspace.Before.Bytes())
		}
		p.Log.addPause(d)
		d.complete = false
	}
}

// draftFor returns the pause that a detail belongs to, if any.
func (p *Parser) draftFor(t *token.Token) *draft {
	d := p.current
	switch {
	case t.Format == token.Legacy && !d.begun:
		// G1 prints phases and sizes after the duration.
		if p.ended.complete && p.Hints&token.G1 != 0 && (t.Kind == token.Phase || t.Kind == token.Size) {
			return p.ended
		}
		return nil
	case t.Format == token.OpenJ9 && !d.begun && p.ended.complete:
		return nil // from concurrent work; but before any pause, the log may begin within one
	case t.ID == token.NoID || t.ID == d.id:
		return d
	case d.begun && t.ID < d.id:
		return nil // from a concurrent cycle
	case !d.begun:
		// The first line may be in another file, or not logged.
		flags := d.Flags
		if d.id != token.NoID {
			flags = 0
		}
		d.reset(t.ID)
		d.Flags = flags
	}
	return d
}

func (p *Parser) describe(d *draft, t *token.Token) {
	switch t.Kind {
	case token.Mark:
		if t.Flags == event.PromotionFailure && p.Hints&token.G1 != 0 {
			t.Flags = event.EvacuationFailure // both print "--"
		}
		if d.Flags |= t.Flags; t.Name != 0 {
			d.Cause = t.Name
		}
	case token.Retitle:
		if d.collects = true; d.Kind != event.Full {
			d.Kind = t.Pause
		}
	case token.Size:
		if t.Area == token.NoArea && len(p.brackets) > 0 {
			t.Area = p.brackets[len(p.brackets)-1].area
		}
		if t.Area == token.NoArea {
			return
		}
		d.setSize(t.Area, t.Space)
	case token.Sample:
		space := d.space(t.Area)
		if space.After, space.Capacity = t.Space.After, t.Space.Capacity; !space.Before.Known() {
			space.Before = t.Space.After
		}
	case token.Phase:
		d.addPhase(t.Name, t.Notes, t.Duration)
	case token.Tenuring:
		d.TenuringThreshold, d.desired = uint8(min(t.Number, math.MaxUint8)), t.Space.Capacity
	}
	d.quote(t.Text)
}

func (p *Parser) cpu(t *token.Token) {
	switch d := p.current; {
	case t.Format == token.OpenJ9 && d.begun:
		d.User, d.Sys, d.Real = plus(d.User, t.User), plus(d.Sys, t.Sys), plus(d.Real, t.Real)
	case t.Format == token.Legacy && d.begun: // of a scavenge within a remark
	case p.ended.id == t.ID && !p.ended.Real.Known():
		p.ended.User, p.ended.Sys, p.ended.Real = t.User, t.Sys, t.Real
	}
}

func plus(a, b event.Span) event.Span { return event.SpanOf(a.Duration() + b.Duration()) }
