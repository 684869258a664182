package lex

import (
	"bytes"
	"strconv"
	"time"

	"github.com/jvmadvise/jvmadvise/gclog/event"
	"github.com/jvmadvise/jvmadvise/gclog/internal/cursor"
	"github.com/jvmadvise/jvmadvise/gclog/internal/token"
)

// An element is the attributes of an XML tag. OpenJ9 writes one tag a line,
// and a log that is cut or mixed with other output is not well-formed, so an
// XML parser would be of no use.
type element []byte

func (e element) text(name string) []byte {
	c := cursor.Cursor{Text: e}
	if !c.SkipPast(" " + name + `="`) {
		return nil
	}
	if value := c.Until('"'); !c.Done() {
		return value
	}
	return nil
}

func (e element) number(name string) (int64, bool) {
	n, err := strconv.ParseInt(string(e.text(name)), 0, 64)
	return n, err == nil && n >= 0
}

func (e element) milliseconds(name string) (time.Duration, bool) {
	c := cursor.Cursor{Text: e.text(name)}
	return c.Milliseconds()
}

var j9Facts = map[string]token.Fact{
	"maxHeapSize": token.MaxHeap, "initialHeapSize": token.InitialHeap, "gcthreads": token.ParallelWorkers,
	"physicalMemory": token.Memory, "numCPUs": token.CPUs, "numCPUs active": token.CPUs, "regionSize": token.Region,
}

var j9Collections = map[string]event.Kind{
	"scavenge": event.Young, "partial gc": event.Young, "global mark phase": event.Other,
	"global": event.Full, "global garbage collect": event.Full,
}

var j9Areas = map[string]token.Area{
	"nursery": token.Young, "eden": token.Young, "survivor": token.Survivor, "tenure": token.Old,
}

// openJ9 reads a line of verbose GC output, and reports whether it was one.
func (l *Lexer) openJ9(line []byte) bool {
	c := cursor.Cursor{Text: line}
	if c.Until('<'); !c.Skip("<") {
		return false
	}
	tag := c.Until(' ')
	first, e := len(l.tokens), element(c.Rest())
	if !l.j9Header(tag, e) {
		l.j9Collection(tag, e)
	}
	return len(l.tokens) > first
}

func (l *Lexer) j9Header(tag []byte, e element) bool {
	switch string(tag) {
	case "initialized":
		// Each file of a rotated set repeats the header, under a later id.
		if id, ok := e.number("id"); ok && id <= 1 {
			l.j9Stamp(l.start("initialized", 0), e)
		}
	case "attribute":
		if fact, ok := j9Facts[string(e.text("name"))]; ok {
			if value, ok := e.number("value"); ok {
				l.header(fact, value)
			}
		}
	case "af", "sys", "con":
		if e.text("intervalms") != nil {
			l.emit(token.Foreign).Name = event.LabelOf("IBM J9 before release 2.6")
		}
	default:
		return false
	}
	return true
}

func (l *Lexer) j9Collection(tag []byte, e element) {
	switch string(tag) {
	case "exclusive-start":
		l.j9Stamp(l.emit(token.Begin), e)
	case "exclusive-end":
		if duration, ok := e.milliseconds("durationms"); ok {
			t := l.j9Stamp(l.emit(token.End), e)
			t.Duration, t.Text = duration, []byte(`<exclusive-end durationms="`+string(e.text("durationms"))+`" />`)
		} else {
			l.emit(token.Unreadable)
		}
	case "af-start":
		l.emit(token.Mark).Name = event.LabelOf("Allocation Failure")
	case "sys-start":
		if reason := e.text("reason"); reason == nil || bytes.HasPrefix(reason, []byte("explicit")) {
			l.emit(token.Mark).Name = event.LabelOf("System.gc()")
		} else {
			l.emit(token.Mark).Name = l.label(reason)
		}
	case "concurrent-collection-start", "concurrent-global-final":
		l.emit(token.Mark).Name = event.LabelOf("Concurrent Collection")
	case "allocation-taxation":
		l.emit(token.Mark).Name = event.LabelOf("Allocation Taxation")
	case "gc-start", "gc-end":
		l.j9Increment(e)
	case "gc-op":
		l.j9Operation(e)
	case "scavenger-info":
		if age, ok := e.number("tenureage"); ok {
			l.emit(token.Tenuring).Number = age
		}
	case "mem-info":
		l.j9Sample(token.Heap, e)
	case "mem":
		if space := e.text("type"); string(space) == "evacuate" {
			// During a concurrent scavenge, no part of the nursery is kept empty.
			t := l.emit(token.Sample)
			t.Area, t.Space.After, t.Space.Capacity = token.Survivor, event.SizeOf(0), event.SizeOf(0)
		} else {
			l.j9Sample(j9Areas[string(space)], e)
		}
	}
}

// j9Stamp reads a timestamp, which is local time without a zone.
func (l *Lexer) j9Stamp(t *token.Token, e element) *token.Token {
	t.Date, _ = l.calendar.Date(&cursor.Cursor{Text: e.text("timestamp")})
	t.Hints = token.J9
	return t
}

func (l *Lexer) j9Increment(e element) {
	kind, ok := j9Collections[string(e.text("type"))]
	if !ok {
		kind = event.Other
	}
	t := l.emit(token.Retitle)
	t.Pause = kind
	user, ok := e.milliseconds("usertimems")
	if ok {
		sys, _ := e.milliseconds("systemtimems")
		wall, _ := e.milliseconds("durationms")
		t = l.emit(token.CPU)
		t.User, t.Sys, t.Real = event.SpanOf(user), event.SpanOf(sys), event.SpanOf(wall)
	}
}

func (l *Lexer) j9Operation(e element) {
	name := e.text("type")
	if string(name) == "heartbeat" || string(name) == "syncgc" {
		// It sums many pauses in one record.
		l.emit(token.Foreign).Name = event.LabelOf("OpenJ9's Metronome collector")
	} else if duration, ok := e.milliseconds("timems"); ok {
		t := l.emit(token.Phase)
		t.Name, t.Duration = l.label(name), duration
	}
}

func (l *Lexer) j9Sample(area token.Area, e element) {
	free, hasFree := e.number("free")
	// Only gencon's survivor space is of interest: a reserve that is logged as if full.
	if total, ok := e.number("total"); ok && hasFree && area != token.NoArea && (area != token.Survivor || free == 0) {
		t := l.emit(token.Sample)
		t.Area, t.Space.After, t.Space.Capacity = area, event.SizeOf(total-free), event.SizeOf(total)
		if area == token.Young {
			t.Hints = token.Generational
		}
	}
}
