package lex

import (
	"bytes"

	"github.com/jvmadvise/jvmadvise/gclog/event"
	"github.com/jvmadvise/jvmadvise/gclog/internal/cursor"
	"github.com/jvmadvise/jvmadvise/gclog/internal/token"
)

// A legacyLine is a line of HotSpot 5 to 8. Those print a record in many
// pieces, from several threads, so any piece can turn up anywhere in a line.
// The line is searched for pieces, and the text between them is passed over.
type legacyLine struct {
	*Lexer
	cursor.Cursor
	// stamp is the last one read. It lies between stampStart and stampEnd.
	stamp                token.Stamp
	stampStart, stampEnd int
}

// startsPiece holds the bytes that a piece can begin with.
var startsPiece = func() (set [256]bool) {
	for _, b := range []byte("0123456789[(,-#:CDJMOT") {
		set[b] = true
	}
	return set
}()

func (l *Lexer) legacy(text []byte) {
	line := legacyLine{Lexer: l, Cursor: cursor.Cursor{Text: text}}
	for i := 0; i < len(text); {
		if !startsPiece[text[i]] {
			i++
			continue
		}
		line.At = i
		line.piece()
		i = max(line.At, i+1)
	}
}

func (l *legacyLine) piece() {
	switch start := l.At; l.Peek() {
	case '[':
		l.At++
		l.bracket(start)
	case '(':
		l.remark()
	case ',':
		l.closer(start, event.Space{})
	case ':':
		if l.Skip(": ") {
			l.sizes(start)
		}
	case '-':
		l.dashes()
	case '#':
		l.collectionID()
	case 'T':
		if l.Skip(stoppedPrefix) {
			l.stamped(l.stopped(&l.Cursor), start)
		} else if start == 0 && l.trigger(&l.Cursor) {
			l.At = len(l.Text)
		}
	case 'D':
		l.tenuring(&l.Cursor)
	case 'C':
		if l.Skip("CommandLine flags: ") {
			l.options(l.Rest(), "PrintGC")
			l.At = len(l.Text)
		}
	case 'M':
		if l.Skip("Memory: ") {
			l.physicalMemory(&l.Cursor)
		}
	case 'J', 'O':
		if l.SkipAny("Java HotSpot(TM) ", "OpenJDK ") {
			l.banner(&l.Cursor)
		}
	default:
		l.number()
	}
}

// number reads a date, an uptime or sizes, or else passes over the digits.
func (l *legacyLine) number() {
	start := l.At
	if last := &l.lastStamp; len(last.text) > 0 && bytes.HasPrefix(l.Rest(), last.text) {
		l.At += len(last.text)
		l.stamp, l.stampStart, l.stampEnd = last.stamp, start, l.At
		return
	}
	if l.date() || l.uptime() || l.sizes(start) {
		return
	}
	// Two stamps that ran into each other must not yield a third.
	for b := l.Peek(); cursor.IsDigit(b) || b == '.' || b == ',' && l.At+1 < len(l.Text) && cursor.IsDigit(l.Text[l.At+1]); b = l.Peek() {
		l.At++
	}
}

// date reads the first half of a stamp, or the date of a rotation.
func (l *legacyLine) date() bool {
	start := l.At
	date, ok := l.calendar.Date(&l.Cursor)
	if ok && l.Skip(": ") {
		l.stamp, l.stampStart, l.stampEnd = token.Stamp{Date: date}, start, l.At
	} else if ok {
		l.rotation(int64(date))
	}
	return ok
}

// uptime reads "1.234: ", which completes the stamp if a date came right before.
func (l *legacyLine) uptime() bool {
	start := l.At
	uptime, ok := l.Seconds()
	if !ok || l.At-start <= len(".234") || cursor.IsDigit(l.Text[l.At-len(".234")]) || !l.Skip(": ") {
		l.At = start
		return false
	}
	if l.stampEnd != start || l.stamp.HasUptime {
		l.stamp, l.stampStart = token.Stamp{}, start
	}
	if l.stamp.Uptime, l.stamp.HasUptime, l.stampEnd = uptime, true, l.At; l.stamp.Date != 0 {
		l.lastStamp = stampCache{l.Text[l.stampStart:l.At], l.stamp}
	}
	return true
}

// collectionID passes over the "#12: " of PrintGCID, between a stamp and its record.
func (l *legacyLine) collectionID() {
	start := l.At
	l.At++
	if _, ok := l.Int(); ok && l.Skip(": ") && l.stampEnd == start {
		l.stampEnd = l.At
	}
}

// stamped gives a token the stamp that stands right before its piece.
func (l *legacyLine) stamped(t *token.Token, start int) *token.Token {
	switch {
	case l.stampEnd == start && l.stamp.Timed():
		t.Stamp = l.stamp
	case l.stampEnd == start:
		t.Notes |= token.Bare
	default:
		t.Notes |= token.Bare | token.MidLine
	}
	return t
}

func (l *legacyLine) rotation(date int64) {
	switch {
	case l.Skip(" GC log file created "):
		l.emit(token.RotatedIn).Number = date
	case l.SkipAny(" GC log file has reached the maximum size.", " GC log rotation request has been received."):
		l.emit(token.RotatedOut).Number = date
	default:
		return
	}
	l.At = len(l.Text)
}

// sizes reads the sizes of the innermost bracket, and its end if that follows.
func (l *legacyLine) sizes(start int) bool {
	at := l.At
	if space, ok := l.Change(); ok {
		if !l.closer(start, space) && !followsWord(l.Text[:start]) {
			l.size(token.NoArea, space, 0).Text = l.Text[start:l.At]
		}
		return true
	}
	if space, ok := l.Occupancy(); ok && l.closer(start, space) {
		if t := &l.tokens[len(l.tokens)-1]; t.Kind == token.Close {
			t.Pause, t.Hints = event.InitialMark, token.CMS
		}
		return true
	}
	l.At = at
	return false
}

// followsWord reports whether text ends in a word, as before the sizes that a program prints.
func followsWord(text []byte) bool {
	text = unpadded(text)
	return len(text) > 0 && 'a' <= text[len(text)-1] && text[len(text)-1] <= 'z'
}

// closer reads ", 0.0019447 secs]", or Shenandoah's ", 1.944 ms]".
func (l *legacyLine) closer(start int, space event.Space) bool {
	c := l.Cursor
	if !c.Skip(", ") {
		return false
	}
	// A clock that was set back makes the time negative.
	negative := c.Skip("-")
	duration, ok := c.Seconds()
	var t *token.Token
	switch {
	case ok && c.Skip(" secs]"):
		t = l.emit(token.Close)
	case ok && c.Skip(" ms]"):
		t, duration = l.emit(token.Tail), duration/1000
	default:
		return false
	}
	l.At = c.At
	if t.Space, t.Text = space, l.Text[start:l.At]; !negative {
		t.Duration = duration
	}
	return true
}

var remarks = []struct {
	text  string
	flags event.Flags
	hints token.Hints
}{
	{"(promotion failed)", event.PromotionFailure, 0},
	{"(concurrent mode failure)", event.ConcurrentModeFailure, token.CMS},
	{"(concurrent mode interrupted)", 0, token.CMS},
	{"(to-space exhausted)", event.EvacuationFailure, token.G1},
	{"(to-space overflow)", event.EvacuationFailure, token.G1},
	{"(initial-mark)", event.StartsCycle, token.G1},
	{"(young)", 0, 0},
}

// remark reads a note in round brackets.
func (l *legacyLine) remark() {
	start := l.At
	if l.SkipAny("(mixed)", "(partial)") {
		t := l.emit(token.Retitle)
		t.Pause, t.Text = event.Mixed, l.Text[start:l.At]
		return
	}
	for _, remark := range remarks {
		if l.Skip(remark.text) {
			t := l.emit(token.Mark)
			t.Flags, t.Hints, t.Text = remark.flags, remark.hints, l.Text[start:l.At]
			return
		}
	}
}

// dashes reads an age, or the "--" with which Parallel and G1 mark a failure.
func (l *legacyLine) dashes() {
	start := l.At
	if l.age(&l.Cursor) {
		return
	}
	for l.Skip("-") {
	}
	end := l.At
	if l.Spaces(); end-start != len("--") {
		return
	}
	if next := l.Cursor; next.Sees("[PSYoungGen") || bytes.HasSuffix(l.Text[:start], []byte("[GC")) || next.Size().Known() {
		t := l.emit(token.Mark)
		t.Flags, t.Text = event.PromotionFailure, l.Text[start:end]
	}
}
