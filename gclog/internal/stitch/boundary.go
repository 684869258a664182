package stitch

import (
	"slices"

	"github.com/jvmadvise/jvmadvise/gclog/event"
	"github.com/jvmadvise/jvmadvise/gclog/internal/token"
)

// endsBefore reports whether a token belongs to another segment.
func (s *segment) endsBefore(t *token.Token) bool {
	switch {
	case t.Kind == token.Start:
		return s.collects || s.stops && s.format == token.Legacy || slices.Contains(s.starts, t.Name)
	case t.Kind == token.RotatedIn:
		return s.collects || s.stops || len(s.starts) > 0
	case t.Format != s.format && s.format != 0 && namesFormat(t):
		return true
	case t.ID != token.NoID:
		if s.skipsTo(t.ID) || t.ID < s.maxID-idSlack && t.TakesNewID() {
			return true
		}
		if s.maxID != token.NoID && (s.clock == untimed || s.clock == dates) {
			// Ids are better evidence than a clock that can be set.
			return t.ID == 0 && t.Pause == event.Young && s.maxID > 1 && t.TakesNewID()
		}
	}
	if !t.Timed() || t.Kind == token.Row || s.clock == untimed || s.clock == dates && s.maxID != token.NoID {
		return false
	}
	at, ok := s.timeOf(t)
	switch {
	case !ok:
		return false
	case !isOrdered(t):
		return t.Format == token.Unified && (at < s.closing-lag || at < s.first-jitter)
	case t.Format == token.Unified:
		return at < s.closing && s.ordered || at < s.first-jitter
	}
	return at < s.closing-jitter && s.ordered
}

// leapsAt reports whether a token begins a stretch that skips collections,
// though it has no id itself, as where the files of a set were concatenated out of order.
func (s *segment) leapsAt(t *token.Token, ahead []token.Token) bool {
	const maxAhead = 256
	if at, ok := s.timeOf(t); !ok || at-s.last <= s.maxGap {
		return false
	}
	for i := 0; t.ID == token.NoID && t.Kind != token.Stream && i < min(len(ahead), maxAhead); i++ {
		t = &ahead[i]
	}
	return s.skipsTo(t.ID)
}

// skipsTo reports whether an id is too high to come next. After a JVM's start
// it may be that of another JVM, which ran the first as a tool.
func (s *segment) skipsTo(id int32) bool {
	return id > s.maxID+idSlack && (s.entryID != token.NoID || s.fresh && s.lastOrigin == 0)
}

// disowns reports whether a token is the application's text, though it reads like a record.
func (s *segment) disowns(t *token.Token) bool {
	switch {
	case t.Notes&token.Bare != 0 && t.Format == token.Unified:
		// A JVM decorates all its lines or none.
		return s.decorated || s.format == token.Legacy && t.Notes&token.MidLine != 0 ||
			t.Kind == token.Header && (s.collects || len(s.starts) == 0)
	case s.format == token.Unified && t.Format == token.Legacy:
		return t.Kind != token.Start && t.Kind != token.Row && (t.Kind != token.Open || t.Notes&token.MidLine != 0 || t.Area != token.Heap)
	case t.Kind == token.Open && t.Area == token.Heap && t.Notes&token.MidLine != 0:
		return s.stamped
	}
	return false
}
