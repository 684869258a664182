package lex

import (
	"bytes"
	"time"

	"github.com/jvmadvise/jvmadvise/gclog/event"
	"github.com/jvmadvise/jvmadvise/gclog/internal/cursor"
	"github.com/jvmadvise/jvmadvise/gclog/internal/token"
)

const stoppedPrefix = "Total time for which application threads were stopped: "

// stopped reads what follows stoppedPrefix, in JDK 5 to 12.
func (l *Lexer) stopped(c *cursor.Cursor) *token.Token {
	duration, ok := c.Seconds()
	if !ok || !c.Skip(" seconds") {
		return l.emit(token.Unreadable)
	}
	t := l.emit(token.Safepoint)
	t.Duration, t.Format = duration, 0
	if c.Skip(", Stopping threads took: ") {
		if reach, ok := c.Seconds(); ok && c.Skip(" seconds") {
			t.Real = event.SpanOf(reach)
		}
	}
	return t
}

// safepoint reads what follows `Safepoint "`, from JDK 13. Updates add and
// drop fields, so they are found by name.
func (l *Lexer) safepoint(c *cursor.Cursor) {
	operation := c.Until('"')
	reach, reached := nanosAfter(c, "Reaching safepoint: ")
	total, ok := nanosAfter(c, "Total: ")
	if !ok {
		l.emit(token.Unreadable)
		return
	}
	t := l.emit(token.Safepoint)
	if t.Name, t.Duration = l.label(operation), total; reached {
		t.Real = event.SpanOf(reach)
	}
}

func nanosAfter(c *cursor.Cursor, field string) (time.Duration, bool) {
	if !c.SkipPast(field) {
		return 0, false
	}
	n, ok := c.Int()
	return time.Duration(n), ok && c.Skip(" ns")
}

// row reads a line of PrintSafepointStatistics, in JDK 6 to 11:
//
//	0.447: ThreadDump  [ total running to_block ] [ spin block sync cleanup vmop ] traps
//
// The times are whole milliseconds, and sync includes spin and block.
func (l *Lexer) row(line []byte) bool {
	c := cursor.Cursor{Text: line}
	c.Spaces()
	uptime, ok := c.Seconds()
	if !ok || !c.Skip(": ") {
		return false
	}
	operation := bytes.TrimSpace(c.Until('['))
	var threads [3]int64
	var times [5]int64
	if !columns(&c, threads[:]) || !columns(&c, times[:]) {
		return false
	}
	sync, cleanup, vmop := times[2], times[3], times[4]
	t := l.emit(token.Row)
	t.Uptime, t.HasUptime, t.Name = uptime, true, l.label(operation)
	t.Duration = time.Duration(sync+cleanup+vmop) * time.Millisecond
	t.Real = event.SpanOf(time.Duration(sync) * time.Millisecond)
	return true
}

// maxColumn keeps a sum of milliseconds from overflowing.
const maxColumn = 1 << 32

func columns(c *cursor.Cursor, values []int64) (ok bool) {
	if c.Spaces(); !c.Skip("[") {
		return false
	}
	for i := range values {
		c.Spaces()
		if values[i], ok = c.Int(); !ok || values[i] > maxColumn {
			return false
		}
	}
	c.Spaces()
	return c.Skip("]")
}
