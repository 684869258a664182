package lex

import (
	"bytes"

	"github.com/jvmadvise/jvmadvise/gclog/event"
	"github.com/jvmadvise/jvmadvise/gclog/internal/cursor"
	"github.com/jvmadvise/jvmadvise/gclog/internal/token"
)

// cause reads the rest of "(Allocation Failure)" or "(System.gc())".
func cause(c *cursor.Cursor) ([]byte, bool) {
	start := c.At
	name := c.Until(')')
	if bytes.HasSuffix(name, []byte("(")) && c.Skip(")") {
		name = c.Text[start:c.At]
	}
	if !c.Skip(")") {
		c.At = start
		return nil, false
	}
	return name, true
}

// zCycle reads the rest of "Major Collection (Warmup) 4M(12%)->26M(81%) 0.035s".
// The line that starts a cycle ends at the cause, and before JDK 21 no line has the time.
func (l *Lexer) zCycle(c *cursor.Cursor, notes token.Notes, hints token.Hints) bool {
	name, ok := cause(c)
	if !ok {
		return false
	}
	c.Spaces()
	t := l.emit(token.CycleEnd)
	t.Name, t.Notes, t.Hints = l.label(name), notes, hints|token.ZGC
	if c.Done() {
		t.Kind = token.CycleBegin
	} else if c.Skip("Aborted") {
		t.Notes |= token.Aborts
	} else if t.Space, ok = c.Change(); !ok {
		t.Kind = token.Unreadable
	} else if c.Skip(" ") {
		t.Duration, _ = c.Seconds()
	}
	return true
}

// The columns of ZGC's heap statistics, of which Mark Start is the first.
const (
	markEnd     = 1
	relocateEnd = 3
)

// statistic reads one column of a row such as "  -   4M (12%)   22M (69%)   24M (77%)".
func (l *Lexer) statistic(c *cursor.Cursor, area token.Area, column int) bool {
	for range column {
		if c.Spaces(); !c.Skip("-") {
			c.Until(')')
			c.Skip(")")
		}
	}
	c.Spaces()
	size := c.Size()
	if size.Known() {
		t := l.emit(token.Statistic)
		t.Area, t.Space.After = area, size
	}
	return size.Known()
}

// stall reads "Allocation Stall (thread name) 14.582ms".
func (l *Lexer) stall(c *cursor.Cursor) bool {
	relocation := c.Skip("Relocation Stall (")
	if !relocation && !c.Skip("Allocation Stall (") {
		return false
	}
	last := lastWord(unpadded(c.Rest()))
	if duration, ok := last.Milliseconds(); ok && last.Skip("ms") {
		t := l.emit(token.Stall)
		if t.Duration, t.Hints = duration, token.ZGC; relocation {
			t.Notes = token.Relocation
		}
	} else if !bytes.HasSuffix(last.Text, []byte(")")) { // at debug level, a stall also has a first line
		l.emit(token.Unreadable)
	}
	return true
}

// triggers names Shenandoah's reasons for a cycle, which come as sentences.
var triggers = []struct{ words, cause string }{
	{"Allocation Failure", "Allocation Failure"},
	{"allocation rate", "Allocation Rate"},
	{"Learning", "Learning"},
	{"minimum threshold", "Free Threshold"},
	{"Time since last GC", "Timer"},
	{"System.gc()", "System.gc()"},
	{"Metadata GC", "Metadata GC Threshold"},
	{"Diagnostic Command", "Diagnostic Command"},
	{"Heap Inspection", "Heap Inspection Initiated GC"},
	{"Heap Dump", "Heap Dump Initiated GC"},
}

// trigger reads "Trigger: ..." or "Trigger (Young): ...".
func (l *Lexer) trigger(c *cursor.Cursor) bool {
	if !c.Sees("Trigger: ") && !c.Sees("Trigger (") {
		return false
	}
	t := l.emit(token.Trigger)
	for _, trigger := range triggers {
		if bytes.Contains(c.Rest(), []byte(trigger.words)) {
			t.Name = event.LabelOf(trigger.cause)
			break
		}
	}
	return true
}

// pacing reads how long Shenandoah slowed allocating threads in a cycle.
func (l *Lexer) pacing(c cursor.Cursor) bool {
	if !c.Skip("Pacing ") {
		return false
	}
	c.Spaces()
	millis, ok := c.Milliseconds()
	if ok = ok && c.Skip(" us"); ok {
		t := l.emit(token.Concurrent)
		t.Name, t.Duration, t.Notes = event.LabelOf("Pacing"), millis/1000, token.OutsideCycle
	}
	return ok
}
