package lex

import (
	"bytes"
	"math"

	"github.com/jvmadvise/jvmadvise/gclog/event"
	"github.com/jvmadvise/jvmadvise/gclog/internal/cursor"
	"github.com/jvmadvise/jvmadvise/gclog/internal/token"
)

// unified reads a line of -Xlog output, and reports whether it was one.
func (l *Lexer) unified(line []byte) bool {
	if line = unpadded(line); len(line) == 0 {
		return false
	}
	if width := l.decoratorsWidth; line[0] == '[' && width < len(line) && width > 0 && line[width-2] == ']' {
		// Most lines have the width of the last, and need no decorations read.
		if c := (cursor.Cursor{Text: line, At: width}); c.Sees("GC(") && l.decoratedCollection(c) {
			return true
		}
	}
	if isLegacy(line) {
		return false
	}
	for start := 0; ; start++ {
		i := bytes.IndexByte(line[start:], '[')
		if i < 0 || start+i+1 == len(line) {
			return l.undecorated(line)
		}
		start += i
		if next := line[start+1]; ('A' <= next && next <= 'Z') && start > 0 {
			continue
		}
		c := cursor.Cursor{Text: line, At: start}
		var d decorations
		if !l.decorations(&c, &d) {
			start = max(start, c.At-1)
		} else if l.decorated(c, &d) {
			if start == 0 {
				l.decoratorsWidth = c.At
			}
			return true
		}
	}
}

// isLegacy knows the commonest lines of JDK 8 by their start, which saves searching them.
func isLegacy(line []byte) bool {
	switch c := (cursor.Cursor{Text: line}); c.Peek() {
	case '-':
		return c.Sees("- age ")
	case 'D':
		return c.Sees("Desired survivor size ")
	case ':':
		return c.Skip(": ") && cursor.IsDigit(c.Peek())
	}
	return cursor.HasDate(line, ':')
}

// decoratedCollection reads a "GC(n)" message first, and its decorations only
// if it says something.
func (l *Lexer) decoratedCollection(message cursor.Cursor) bool {
	first := len(l.tokens)
	if !l.collection(message) {
		return false
	}
	if len(l.tokens) > first {
		var d decorations
		if c := (cursor.Cursor{Text: message.Text}); !l.decorations(&c, &d) || c.At != message.At {
			l.tokens = l.tokens[:first]
			return false
		}
		l.stamp(first, d.Stamp, d.notes())
	}
	return true
}

func (l *Lexer) decorated(message cursor.Cursor, d *decorations) bool {
	first := len(l.tokens)
	// A word in brackets with nothing else to go by is more likely a thread's name than a host's.
	theirs := !d.sure && d.tags != nil && string(unpadded(d.tags)) != "arguments"
	if !l.collection(message) && (theirs || !l.message(message)) {
		if !d.ofGC() || !d.sure {
			return false
		}
		if !l.heapSummary(message) && !l.foreign(message.Rest()) {
			l.emit(token.Tick)
		}
	}
	l.stamp(first, d.Stamp, d.notes())
	return true
}

func (l *Lexer) undecorated(line []byte) bool {
	first, c := len(l.tokens), cursor.Cursor{Text: line}
	switch {
	case c.Sees(stoppedPrefix):
		return false // JDK 8 says the same
	case l.collection(c), l.message(c):
		l.stamp(first, token.Stamp{}, token.Bare)
	case (bytes.HasSuffix(line, []byte(" ns")) || bytes.HasSuffix(line, []byte(" total"))) && c.SkipPast(`Safepoint "`):
		l.safepoint(&c)
		l.stamp(first, token.Stamp{}, token.Bare|token.MidLine)
	case c.SkipPast("GC(") && l.collection(cursor.Cursor{Text: line, At: c.At - len("GC(")}):
		l.stamp(first, token.Stamp{}, token.Bare|token.MidLine)
	case bytes.HasSuffix(line, []byte("ms")) && bytes.Contains(line, []byte("->")) && bytes.HasPrefix(bytes.TrimLeft(line, "C(0123456789) "), []byte("Pause ")):
		l.emit(token.Unreadable) // the file begins within a line, or the line was wrapped
	default:
		return false
	}
	return true
}

func (l *Lexer) stamp(first int, stamp token.Stamp, notes token.Notes) {
	for i := first; i < len(l.tokens); i++ {
		l.tokens[i].Stamp = stamp
		l.tokens[i].Notes |= notes
	}
}

// collection reads a message that begins with "GC(n) ".
func (l *Lexer) collection(c cursor.Cursor) bool {
	start := c.At
	if !c.Skip("GC(") {
		return false
	}
	id, ok := c.Int()
	if !ok || id > math.MaxInt32-16 || !c.Skip(") ") {
		return false
	}
	first := len(l.tokens)
	generation := zGeneration(&c)
	l.collectionMessage(&c)
	for i := first; i < len(l.tokens); i++ {
		t := &l.tokens[i]
		t.ID, t.Notes = int32(id), t.Notes|generation
		if generation != 0 {
			t.Hints |= token.ZGC | token.Generational
		}
		if t.Kind == token.End {
			t.Text = c.Text[start:]
		}
	}
	return true
}

// zGeneration reads generational ZGC's "y: " (minor), "Y: " or "O: " (major).
func zGeneration(c *cursor.Cursor) token.Notes {
	switch {
	case c.Skip("y: "), c.Skip("Y: "):
		return token.YoungOnly
	case c.Skip("O: "):
		return token.OldOnly
	}
	return 0
}

// message reads what a JVM says outside any collection.
func (l *Lexer) message(c cursor.Cursor) bool {
	switch c.Peek() {
	case 'A', 'R':
		if l.stall(&c) {
			return true
		}
	case 'S':
		if c.Skip(`Safepoint "`) {
			l.safepoint(&c)
			return true
		}
	case 'E':
		if c.Skip("Entering safepoint region: ") {
			l.emit(token.Operation).Name = l.label(c.Until(' '))
			return true
		}
	case 'T':
		if c.Skip(stoppedPrefix) {
			l.stopped(&c)
			return true
		}
		if l.trigger(&c) {
			return true
		}
	case 'P':
		if string(c.Rest()) == "Promotion failed" {
			l.emit(token.Mark).Flags = event.PromotionFailure
			return true
		}
		if l.pacing(c) {
			return true
		}
	case 'O':
		if c.Skip("Out Of Memory (") {
			l.emit(token.OutOfMemory).Name = event.LabelOf(heapSpace)
			return true
		}
	case ' ', '1', '2', '3', '4', '5', '6', '7', '8', '9':
		return l.dropped(c)
	}
	return c.Peek() >= 'A' && l.unifiedHeader(c)
}

func (l *Lexer) dropped(c cursor.Cursor) bool {
	c.Spaces()
	count, ok := c.Int()
	if ok = ok && c.Skip(" messages dropped due to async logging"); ok {
		l.emit(token.Dropped).Number = min(count, math.MaxInt32)
	}
	return ok
}
