// Package stitch sorts tokens into JVM processes.
//
// A file is first cut into segments, each an unbroken stretch of one process:
// by container, by process id, and wherever a JVM starts, time goes back or
// collections are skipped. Segments from all files are then joined where the
// evidence says that one continues another.
package stitch

import (
	"bytes"
	"time"

	"github.com/jvmadvise/jvmadvise/gclog/event"
	"github.com/jvmadvise/jvmadvise/gclog/internal/assemble"
	"github.com/jvmadvise/jvmadvise/gclog/internal/token"
)

const (
	// headTokens are held back, to be parsed once it is known what came before them.
	headTokens = 512
	// jitter is how far stamps from the VM thread can seem to go back, when
	// the stamp of a concurrent thread lands before their text.
	jitter = 20 * time.Millisecond
	// lag is how late another thread's line can be.
	lag = time.Second
	// idSlack is how far collection ids can stray from their order.
	idSlack = 3
)

// A segment is an unbroken stretch of one process's log.
type segment struct {
	traits
	file   uint32
	line   uint32
	stream string
	// stem is the name of its file, apart from rotation.
	stem string
	// previous is the segment before this one in its stream.
	previous *segment

	// chain is the process that it was found to be of.
	chain *chain

	// fresh is set if it begins with the start of a JVM.
	fresh  bool
	starts []event.Label
	// entryID is the id of its first new collection, or NoID.
	entryID int32
	// rotatedIn and rotatedOut are what JDK 8 says of when the file began and ended.
	rotatedIn, rotatedOut time.Duration
	// opening and closing are the first and last stamps from the VM thread.
	opening, closing time.Duration
	ordered          bool
	// records counts the tokens from the VM thread.
	records int
	// firstOrigin and lastOrigin are the date minus the uptime, or 0.
	firstOrigin, lastOrigin time.Duration
	now                     time.Duration

	head []token.Token
	// parser has read the head, without keeping its events, and then the rest.
	parser *assemble.Parser
}

func (s *segment) feed(t *token.Token) {
	s.note(t)
	if t.Kind <= token.Foreign {
		return
	}
	// Nothing comes before a JVM's start, so its head need only wait for a time.
	if s.parser == nil && (len(s.head) == headTokens || s.fresh && s.clock != untimed) {
		s.parser = assemble.NewParser(new(assemble.Log))
		s.replay(s.parser)
		s.parser.Log = new(assemble.Log)
	}
	if s.parser != nil {
		s.parser.Feed(t)
		return
	}
	s.head = append(s.head, *t)
	s.head[len(s.head)-1].Text = bytes.Clone(t.Text)
}

func (s *segment) replay(parser *assemble.Parser) {
	parser.File = s.file
	parser.Hints |= s.hints
	for _, t := range s.head {
		t.At = max(t.At, s.first)
		parser.Feed(&t)
	}
}

// note sets a token's time, and learns what it says of the process.
func (s *segment) note(t *token.Token) {
	s.hints |= t.Hints
	t.At = s.now
	stamped := t.Timed() && s.noteTime(t)
	if t.ID != token.NoID {
		if s.maxID = max(s.maxID, t.ID); s.entryID == token.NoID && t.TakesNewID() {
			s.entryID = t.ID
		}
	}
	switch t.Kind {
	case token.Begin, token.End, token.CycleEnd, token.Stall, token.Open:
		// A bracket by itself may be anyone's.
		s.collects, s.stamped = s.collects || stamped || t.Kind != token.Open, s.stamped || stamped
	case token.Close:
		s.collects = s.collects || t.Space.After.Known()
	case token.Safepoint, token.Row:
		s.stops = true
	case token.Start:
		s.starts = append(s.starts, t.Name)
		s.fresh = s.rotatedIn == 0
		s.announced = s.announced || t.Notes&token.Bare == 0
	case token.Header:
		s.noteHeader(t)
		s.announced = s.announced || t.Fact != token.Options && len(s.starts) > 0
	case token.RotatedIn:
		s.rotatedIn = time.Duration(t.Number)
	case token.RotatedOut:
		s.rotatedOut = time.Duration(t.Number)
	}
	if isOrdered(t) {
		s.records++
	}
	if s.format == 0 && namesFormat(t) {
		s.format = t.Format
	}
}

// noteTime reports whether the stamp gives a time on the segment's clock.
func (s *segment) noteTime(t *token.Token) bool {
	if t.HasUptime && t.Date != 0 {
		if s.lastOrigin = t.Date - t.Uptime; s.firstOrigin == 0 {
			s.firstOrigin = s.lastOrigin
		}
	}
	if s.clock == untimed {
		s.clock = clockOf(t)
		s.first, _ = s.timeOf(t)
		s.opening, s.closing = s.first, s.first
	}
	at, ok := s.timeOf(t)
	if !ok {
		return false
	}
	t.At, s.first, s.last = at, min(s.first, at), max(s.last, at)
	if t.Kind == token.Row {
		return true // printed long after, in batches
	}
	if s.now = at; isOrdered(t) {
		if !s.ordered {
			s.ordered, s.opening, s.closing = true, at, at
		}
		s.maxGap, s.closing = max(s.maxGap, at-s.closing), at
	}
	return true
}

// timeOf returns a token's time on the segment's clock, if its stamp tells.
func (s *segment) timeOf(t *token.Token) (time.Duration, bool) {
	switch {
	case s.clock == dates && t.Date != 0:
		return t.Date, true
	case s.clock != dates && t.HasUptime:
		return t.Uptime, true
	case s.lastOrigin == 0 || !t.Timed():
		return 0, false
	case s.clock == dates:
		return s.lastOrigin + t.Uptime, true
	}
	return max(t.Date-s.lastOrigin, 0), true
}

// isOrdered reports whether the VM thread wrote the token, so that its stamp
// is no earlier than the last such.
func isOrdered(t *token.Token) bool {
	return t.Kind == token.End || t.Kind == token.Safepoint || t.Kind == token.Begin || t.Kind == token.Open && t.Area == token.Heap
}

// namesFormat reports whether a token could not be from a log of another format.
func namesFormat(t *token.Token) bool {
	return t.Format != 0 && (t.ID != token.NoID || t.Kind == token.Start || isOrdered(t))
}
