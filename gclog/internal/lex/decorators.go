package lex

import (
	"bytes"
	"hash/crc32"
	"time"

	"github.com/jvmadvise/jvmadvise/gclog/internal/cursor"
	"github.com/jvmadvise/jvmadvise/gclog/internal/token"
)

// decorations are the bracketed fields before a unified message. HotSpot
// prints those asked for in a fixed order (logDecorators.hpp): time, utctime,
// uptime, timemillis, uptimemillis, timenanos, uptimenanos, hostname, pid,
// tid, level, tags.
type decorations struct {
	token.Stamp
	// sure is set if a field is one that an application would hardly print.
	sure bool
	// tags is the last field, if it is a word.
	tags []byte
}

// A stampCache holds the last stamp that was read, which the next often repeats.
type stampCache struct {
	text  []byte
	stamp token.Stamp
}

// minEpochMillis tells timemillis from uptimemillis: it is in 2001, or after 31 years.
const minEpochMillis = 1e12

// decorations reads the fields and the space after them. If it fails, it
// leaves the cursor where others could begin.
func (l *Lexer) decorations(c *cursor.Cursor, d *decorations) bool {
	l.times(c, &d.Stamp)
	d.sure = d.Timed()
	var numbers, words int
	var host, pid []byte
	for c.Peek() == '[' {
		// What lies before a time, or an unclosed bracket, is someone else's.
		if next := *c; l.timeField(&next, new(token.Stamp)) {
			return false
		}
		c.At++
		field, closed := inside(c.Rest())
		if c.At += len(field); !closed {
			return false
		}
		c.At++
		switch {
		case isLevel(field):
			d.sure, host, d.tags = true, d.tags, nil
		case isNumber(field):
			if numbers++; numbers == 1 {
				pid = field
			}
		default:
			// No decorator has a colon, but the date in an application's own prefix does.
			if words++; bytes.IndexByte(field, ':') >= 0 {
				return false
			}
			d.tags = field
		}
	}
	// A lone number may be the thread's id.
	if numbers == 2 {
		d.Process = crc32.ChecksumIEEE(pid)
	}
	if host != nil {
		d.Process ^= crc32.ChecksumIEEE(host)
	}
	d.sure = d.sure || numbers == 2 || d.ofGC()
	return words <= 2 && (c.Skip(" ") || c.Done())
}

func (d *decorations) notes() token.Notes {
	if d.sure {
		return 0
	}
	return token.Bare
}

// ofGC reports whether the tags are those of a GC or safepoint message.
func (d *decorations) ofGC() bool {
	c := cursor.Cursor{Text: d.tags}
	return (c.Skip("gc") || c.Skip("safepoint")) && (c.Done() || c.Peek() == ',' || c.Peek() == ' ')
}

// times reads the leading fields that hold a time.
func (l *Lexer) times(c *cursor.Cursor, stamp *token.Stamp) {
	cache := &l.lastTimes
	if rest, n := c.Rest(), len(cache.text); n > 0 && len(rest) > n+1 && !cursor.IsDigit(rest[n+1]) && bytes.Equal(rest[:n], cache.text) {
		c.At += n
		*stamp = cache.stamp
		return
	}
	start := c.At
	for c.Peek() == '[' && l.timeField(c, stamp) {
	}
	if stamp.Nanos && stamp.Date != 0 {
		stamp.Uptime, stamp.HasUptime, stamp.Nanos = 0, false, false
	}
	cache.text, cache.stamp = c.Text[start:c.At], *stamp
}

func (l *Lexer) timeField(c *cursor.Cursor, stamp *token.Stamp) bool {
	field := cursor.Cursor{Text: c.Text, At: c.At + 1}
	if !cursor.IsDigit(field.Peek()) {
		return false
	}
	next := *stamp
	if cursor.HasDate(field.Rest(), ']') {
		next.Date, _ = l.calendar.Date(&field)
	} else if uptime, ok := field.Seconds(); ok && field.Skip("s") {
		next.Uptime, next.HasUptime = uptime, true
	} else if field.At = c.At + 1; !countField(&field, &next) {
		return false
	}
	if field.Spaces(); !field.Skip("]") {
		return false
	}
	*stamp, c.At = next, field.At
	return true
}

// countField reads a time in whole milliseconds or nanoseconds.
func countField(c *cursor.Cursor, stamp *token.Stamp) bool {
	n, ok := c.Int()
	switch {
	case !ok:
		return false
	case c.Skip("ns"):
		// Of two such fields, the second is the uptime.
		if !stamp.HasUptime || stamp.Nanos {
			stamp.Uptime, stamp.HasUptime, stamp.Nanos = time.Duration(n), true, !stamp.Nanos
		}
	case !c.Skip("ms") || n > 4*minEpochMillis:
		return false
	case n >= minEpochMillis:
		stamp.Date = time.Duration(n) * time.Millisecond
	default:
		stamp.Uptime, stamp.HasUptime = time.Duration(n)*time.Millisecond, true
	}
	return true
}

// inside returns the text up to the next square bracket, and whether that one closes.
func inside(text []byte) (_ []byte, closed bool) {
	for i, b := range text {
		if b == '[' || b == ']' {
			return text[:i], b == ']'
		}
	}
	return text, false
}

func unpadded(field []byte) []byte {
	for len(field) > 0 && field[len(field)-1] == ' ' {
		field = field[:len(field)-1]
	}
	return field
}

func isLevel(field []byte) bool {
	switch string(unpadded(field)) {
	case "info", "debug", "trace", "warning", "error":
		return true
	}
	return false
}

func isNumber(field []byte) bool {
	c := cursor.Cursor{Text: field}
	_, ok := c.Int()
	c.Spaces()
	return ok && c.Done()
}
