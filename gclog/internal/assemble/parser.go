// Package assemble builds the events of one JVM from its tokens, in order.
//
// All that is still in doubt stays in the Parser, and a Log is only ever
// added to. So a parser can carry on into the next file of a rotated set.
package assemble

import (
	"time"

	"github.com/jvmadvise/jvmadvise/gclog/event"
	"github.com/jvmadvise/jvmadvise/gclog/internal/token"
)

// A Parser turns tokens into events. Set Log before use.
type Parser struct {
	Log *Log
	// File goes into the places of events.
	File uint32
	// Hints are those seen so far.
	Hints token.Hints

	// A pause is current until its duration is read, and then ended until the
	// next one ends, since lines that come after it still add to it.
	current, ended *draft
	brackets       []bracket
	// endsDue counts the ends still to come of the pauses within each other that began at nest.
	endsDue   int
	nest      event.Place
	lastStray event.Place
	// doubled is set once a record has been seen twice.
	doubled            bool
	sightings          sightings
	records, stops     moments
	ids                idWindow
	youngTurn, oldTurn turn

	cycles
	operation event.Label
	// lastPause and lastSafepoint are starts. They keep rounded stamps from
	// putting events out of order.
	lastPause, beforeLastPause, lastSafepoint time.Duration
}

// NewParser returns a parser that adds to the log.
func NewParser(log *Log) *Parser {
	return &Parser{Log: log, current: &draft{id: token.NoID}, ended: &draft{id: token.NoID}}
}

// Feed takes the next token, whose At must be set.
func (p *Parser) Feed(t *token.Token) {
	if p.Hints |= t.Hints; t.ID != token.NoID {
		p.noteID(t)
	}
	switch t.Kind {
	case token.Begin:
		p.begin(t)
	case token.End:
		p.end(t)
	case token.Tail:
		p.tail(t)
	case token.Open:
		p.open(t)
	case token.Close:
		p.close(t)
	case token.Mark, token.Retitle, token.Size, token.Sample, token.Phase, token.Tenuring:
		if d := p.draftFor(t); d != nil {
			p.describe(d, t)
		}
	case token.CPU:
		p.cpu(t)
	case token.Age:
		p.age(t)
	case token.Trigger, token.CycleBegin, token.CycleEnd, token.Concurrent, token.Statistic:
		p.cycleToken(t)
	case token.Stall:
		relocation := t.Notes&token.Relocation != 0
		p.Log.Stalls.Append(event.Stall{Start: startOf(t), Duration: t.Duration, Place: p.place(t), Relocation: relocation})
	case token.Operation:
		p.operation = t.Name
	case token.Safepoint:
		p.safepoint(t)
	case token.Row:
		p.Log.Rows.Append(p.safepointOf(t, t.At))
	case token.OutOfMemory:
		p.Log.addOutOfMemory(event.OutOfMemory{Place: p.place(t), Reason: t.Name.String()})
	case token.RunTogether:
		p.Log.Lose(Loss{RunTogether, p.place(t), 1})
	case token.Unreadable:
		p.current.begun = p.current.begun && t.ID != p.current.id
		p.Log.Lose(Loss{NotUnderstood, p.place(t), 1})
	case token.Dropped:
		p.current.begun = false
		p.Log.Lose(Loss{Dropped, p.place(t), int(t.Number)})
	}
}

// Finish adds what the end of the log settles.
func (p *Parser) Finish() {
	p.abandon()
	p.release()
	p.finishCycles()
	p.missing(p.ids.absent, 0)
}

func (p *Parser) place(t *token.Token) event.Place { return event.Place{File: p.File, Line: t.Line} }

// startOf returns the start of something that is stamped at its end.
func startOf(t *token.Token) time.Duration { return max(t.At-t.Duration, 0) }

func (p *Parser) safepoint(t *token.Token) {
	if t.Timed() && p.repeatsMoment(&p.stops, moment{t.At, t.Duration}, p.place(t)) {
		p.operation = 0
		return
	}
	start := t.At // before JDK 7u40 the line has no stamp, and this is that of the pause before it
	if t.Timed() {
		start = startOf(t)
	}
	p.lastSafepoint = max(p.lastSafepoint, start)
	safepoint := p.Log.Safepoints.Append(p.safepointOf(t, p.lastSafepoint))
	if t.Name == 0 {
		safepoint.Operation, p.operation = p.operation, 0
	}
}

func (p *Parser) safepointOf(t *token.Token, start time.Duration) event.Safepoint {
	return event.Safepoint{Start: start, Stopped: event.SpanOf(t.Duration), Reach: t.Real, Place: p.place(t), Operation: t.Name}
}

func (p *Parser) age(t *token.Token) {
	if t.Number < 1 || t.Number > maxAge {
		return
	}
	if !p.current.hasAges {
		p.current.hasAges = true
		p.Log.ageTables++
	}
	p.Log.ageBytes[t.Number-1] += t.Space.After.Bytes()
}
