package assemble

import (
	"cmp"
	"slices"
	"time"

	"github.com/jvmadvise/jvmadvise/gclog/event"
	"github.com/jvmadvise/jvmadvise/gclog/internal/token"
)

// cycles is the state of the concurrent collections under way.
type cycles struct {
	// announced are those whose end has a line of its own: ZGC's, and G1's in
	// unified logs. Two of ZGC's can overlap.
	announced []cycle
	// implied is one that is known only by its pauses and phases, if open.
	implied cycle
	// cause is that of the next cycle.
	cause event.Label
}

const maxAnnounced = 4

type cycle struct {
	event.Cycle
	id                 int32
	open, remarked     bool
	end                time.Duration
	youngLive, oldLive event.Size
	// swept is set, at sweptAt, once CMS can no longer be interrupted.
	swept   bool
	sweptAt time.Duration
}

func (p *Parser) cycleToken(t *token.Token) {
	switch t.Kind {
	case token.Trigger:
		p.cause = t.Name
	case token.CycleBegin:
		p.announcedCycle(t.ID, t.At)
	case token.CycleEnd:
		p.endAnnounced(t)
	case token.Statistic:
		p.announcedCycle(t.ID, t.At).record(t)
	case token.Concurrent:
		p.concurrent(t)
	}
}

// announcedCycle finds a cycle, or else begins it at the given time.
func (p *Parser) announcedCycle(id int32, start time.Duration) *cycle {
	if i := slices.IndexFunc(p.announced, func(c cycle) bool { return c.id == id }); i >= 0 {
		return &p.announced[i]
	}
	if len(p.announced) == maxAnnounced {
		p.announced = slices.Delete(p.announced, 0, 1)
	}
	p.announced = append(p.announced, cycle{id: id, Cycle: event.Cycle{Start: start, Cause: p.cause}})
	return &p.announced[len(p.announced)-1]
}

// record takes a figure from ZGC's statistics. A major cycle prints them for each generation.
func (c *cycle) record(t *token.Token) {
	switch size, old := t.Space.After, t.Notes&token.OldOnly != 0; t.Area {
	case token.Heap:
		c.Heap.Capacity = size
	case token.Metaspace:
		c.Metaspace = size
	case token.Live:
		if old {
			c.oldLive = size
		} else {
			c.youngLive = size
		}
	case token.Allocated:
		if !old { // what the old generation gains was promoted, not allocated
			c.Allocated = event.SizeOf(c.Allocated.Bytes() + size.Bytes())
		}
	}
}

func (p *Parser) endAnnounced(t *token.Token) {
	if p.repeatsID(t) {
		return
	}
	c := p.announcedCycle(t.ID, startOf(t))
	if c.Duration = max(t.At-c.Start, 0); t.Duration > 0 {
		c.Start, c.Duration = startOf(t), t.Duration
	}
	c.Place, c.Cause = p.place(t), cmp.Or(t.Name, c.Cause)
	c.Heap.Before, c.Heap.After = t.Space.Before, t.Space.After
	c.YoungOnly, c.Aborted = t.Notes&token.YoungOnly != 0, c.Aborted || t.Notes&token.Aborts != 0
	if c.Live = c.youngLive; t.Hints&token.Generational != 0 && !c.YoungOnly {
		c.Live = c.youngLive.Plus(c.oldLive)
	}
	p.Log.Cycles.Append(c.Cycle)
	p.announced = slices.DeleteFunc(p.announced, func(c cycle) bool { return c.id == t.ID })
}

func (p *Parser) concurrent(t *token.Token) {
	if t.Notes&token.Aborts != 0 {
		p.abortAnnounced()
		p.endImplied(t.At, true)
		return
	}
	if t.Name != 0 {
		p.Log.addPhase(t.Name, true, t.Duration)
	}
	c := &p.implied
	if !c.open || t.ID != c.id || t.Notes&token.OutsideCycle != 0 {
		return
	}
	c.end = t.At
	c.observe(t.Space)
	if t.Notes&token.EndsMarking != 0 {
		c.swept, c.sweptAt = true, t.At
	} else if t.Notes&token.EndsCycle != 0 {
		p.endImplied(t.At, false)
	}
}

// observe takes the sizes that Shenandoah prints with some phases. Any
// growth from the first of them on was allocated, or copied by the collector.
func (c *cycle) observe(heap event.Space) {
	if !heap.After.Known() {
		return
	}
	grown := max(heap.After.Bytes()-heap.Before.Bytes(), 0)
	if c.Heap.After.Known() {
		grown += max(heap.Before.Bytes()-c.Heap.After.Bytes(), 0)
	}
	c.Allocated = event.SizeOf(c.Allocated.Bytes() + grown)
	c.Heap = event.Space{Before: cmp.Or(c.Heap.Before, heap.Before), After: heap.After, Capacity: heap.Capacity}
}

func (p *Parser) abortAnnounced() {
	for i := range p.announced {
		p.announced[i].Aborted = true
	}
}

// pauseInCycle lets a pause begin, advance or end a cycle.
func (p *Parser) pauseInCycle(d *draft) {
	starts := d.Kind == event.InitialMark || d.Flags&event.StartsCycle != 0
	if d.Flags&event.StartsCycle != 0 {
		p.cause = d.Cause
	}
	switch c := &p.implied; {
	case p.Hints&token.ZGC != 0:
		p.announcedCycle(d.id, d.Start)
	case p.Hints&token.G1 != 0 && d.format == token.Unified:
		if d.Kind == event.Full {
			p.abortAnnounced()
		}
	case starts:
		p.finishCycles()
		p.beginImplied(d)
	case d.Kind == event.Full || d.Kind == event.Degenerated:
		p.stopImplied(d)
	case d.Kind == event.Remark && !c.open && p.Hints&token.Generational == 0:
		p.beginImplied(d) // the log begins within a cycle
		c.remarked = true
	case d.Kind == event.Cleanup:
		p.endImplied(d.Start+d.Duration, false)
	case d.Kind != event.Young && d.id == c.id:
		c.remarked, c.end = true, d.Start+d.Duration
	}
}

func (p *Parser) beginImplied(d *draft) {
	p.implied = cycle{id: d.id, open: true, end: d.Start + d.Duration}
	p.implied.Cycle = event.Cycle{Start: d.Start, Place: d.Place, Cause: p.cause, YoungOnly: d.notes&token.YoungOnly != 0}
}

// stopImplied ends the cycle at a pause that collects everything.
func (p *Parser) stopImplied(d *draft) {
	c := &p.implied
	if p.Hints&token.Shenandoah == 0 {
		p.endImplied(d.Start, !c.swept || d.Flags&event.ConcurrentModeFailure != 0)
		return
	}
	d.Cause = cmp.Or(d.Cause, p.cause)
	if d.notes&token.Aborts != 0 || !c.Heap.After.Known() {
		p.endImplied(d.Start, true)
	} else {
		p.endImplied(c.end, false)
	}
}

func (p *Parser) endImplied(end time.Duration, aborted bool) {
	if c := &p.implied; c.open {
		c.open, c.Duration, c.Aborted = false, max(end-c.Start, 0), aborted
		p.Log.Cycles.Append(c.Cycle)
	}
}

// finishCycles ends a cycle that has no last line, if it finished marking.
func (p *Parser) finishCycles() {
	if p.implied.remarked {
		p.endImplied(p.implied.end, false)
	}
	p.implied.open = false
}

func (p *Parser) awaitsRemark() bool { return p.implied.open && !p.implied.remarked }

// marking reports whether a full collection would interrupt CMS now.
func (p *Parser) marking() bool {
	return p.Hints&token.CMS != 0 && p.implied.open && !p.implied.swept
}

// markingAt is marking for a time just past.
func (p *Parser) markingAt(at time.Duration) bool {
	return p.marking() || p.Hints&token.CMS != 0 && p.implied.open && p.implied.sweptAt > at+time.Millisecond
}
