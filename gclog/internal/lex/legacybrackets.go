package lex

import (
	"bytes"

	"github.com/jvmadvise/jvmadvise/gclog/event"
	"github.com/jvmadvise/jvmadvise/gclog/internal/cursor"
	"github.com/jvmadvise/jvmadvise/gclog/internal/token"
)

// bracket reads what follows a "[" at start.
func (l *legacyLine) bracket(start int) {
	if !l.knownBracket(start) {
		l.At = start + 1
		l.phaseBracket()
	}
}

func (l *legacyLine) knownBracket(start int) bool {
	switch l.Peek() {
	case 'G':
		return l.Skip("GC") && l.gc(start)
	case 'F':
		return l.Skip("Full GC") && l.openPause(start, event.Full, 0)
	case 'P':
		return l.Skip("ParNew") && l.openGeneration(start, token.Young, token.ParNew) ||
			l.Skip("PSYoungGen: ") && l.wholeGeneration(start, token.Young, token.Parallel) ||
			l.SkipAny("ParOldGen: ", "PSOldGen: ") && l.wholeGeneration(start, token.Old, token.Parallel) ||
			l.SkipAny("PSPermGen: ", "Perm : ", "Perm: ") && l.wholeGeneration(start, token.Metaspace, token.HasPermGen) ||
			l.Skip("Pause ") && (l.shenandoah(start, l.pause) || l.brokenPause(start))
	case 'T':
		return l.Skip("Times: user=") && l.times() ||
			l.Skip("Tenured") && l.openGeneration(start, token.Old, token.Serial)
	case 'D':
		return l.Skip("DefNew") && l.openGeneration(start, token.Young, token.DefNew)
	case 'A':
		return l.Skip("ASParNew") && l.openGeneration(start, token.Young, token.ParNew) ||
			l.Skip("AS") && l.cms(start)
	case 'C':
		return l.Sees("Concurrent ") && l.shenandoah(start, l.concurrentPhase) || l.cms(start)
	case 'M':
		return l.Skip("Metaspace: ") && l.wholeGeneration(start, token.Metaspace, token.HasMetaspace)
	case 'E':
		return l.Skip("Eden: ") && l.g1Sizes()
	case 'Y':
		return l.Skip("YG occupancy: ") && l.occupancy(start, token.Young, event.Remark)
	case ' ':
		l.At++
		return l.wholeGeneration(start, token.Heap, 0) // G1 in JDK 6
	case '1':
		l.SkipAny("1 AS", "1 ")
		return l.Skip("CMS-initial-mark: ") && l.occupancy(start, token.Old, event.InitialMark) ||
			l.Skip("CMS-remark: ") && l.occupancy(start, token.Old, event.Remark)
	}
	return false
}

// afterGC are the texts that can follow "[GC" when it opens a pause.
var afterGC = []string{"(", "[", "#", "{", "--", "Adaptive", "PS", "Before GC", "TLAB", "Desired", "Verify"}

// gc reads what follows "[GC".
func (l *legacyLine) gc(start int) bool {
	next := l.Cursor
	next.Spaces()
	switch {
	case l.Skip(" concurrent-"):
		l.g1Concurrent(start)
		return true
	case l.Skip(" pause"):
		return l.openPause(start, event.Young, token.G1)
	case l.Skip(" remark"):
		return l.openPause(start, event.Remark, token.G1)
	case l.Skip(" cleanup"):
		return l.openPause(start, event.Cleanup, token.G1)
	case next.SkipAny(afterGC...), next.Done(), cursor.IsDigit(next.Peek()):
	case l.stampEnd != start || !l.stamp.Timed() || next.Sees("ref-") || l.SkipAny("H ", "HH ") || l.endsName():
		return false
	}
	// After a stamp, even the application's output may follow.
	return l.openPause(start, event.Young, 0)
}

func (l *legacyLine) openPause(start int, kind event.Kind, hints token.Hints) bool {
	t := l.stamped(l.emit(token.Open), start)
	t.Area, t.Pause, t.Hints = token.Heap, kind, hints
	if t.Notes&token.MidLine != 0 && (l.stamp.Timed() || endsLikeStamp(l.Text[:start])) {
		t.Stamp, t.Notes = l.stamp, 0 // another thread's text came between, or ran into the stamp
	}
	if c := l.Cursor; c.Skip(" (") && 'A' <= c.Peek() && c.Peek() <= 'Z' {
		if name, ok := cause(&c); ok {
			title := l.causes.get(name, legacyCause)
			l.At, t.Name, t.Hints = c.At, title.name, hints|title.hints
			if kind == event.Young {
				t.Pause = title.pause
			}
		}
	}
	t.Text = l.Text[start:l.At]
	return true
}

func endsLikeStamp(text []byte) bool {
	text = bytes.TrimRight(text, ": ")
	return len(text) == 0 || cursor.IsDigit(text[len(text)-1])
}

func legacyCause(name string) title {
	t := title{name: labelOf(name), hints: causeHint(name)}
	switch name {
	case "System":
		t.name = event.LabelOf("System.gc()")
	case "CMS Initial Mark":
		t.pause = event.InitialMark
	case "CMS Final Remark":
		t.pause = event.Remark
	}
	return t
}

func (l *legacyLine) openGeneration(start int, area token.Area, hints token.Hints) bool {
	t := l.stamped(l.emit(token.Open), start)
	if t.Area, t.Hints, t.Text = area, hints, l.Text[start:l.At]; area == token.Old || l.Peek() == ':' {
		t.Notes |= token.Detailed
	}
	return true
}

// wholeGeneration reads the rest of a bracket that has sizes and no time.
func (l *legacyLine) wholeGeneration(start int, area token.Area, hints token.Hints) bool {
	space, ok := l.Change()
	if ok {
		l.Skip("]")
		l.size(area, space, hints).Text = l.Text[start:l.At]
	}
	return ok
}

// occupancy reads the rest of a bracket that only a CMS marking pause has.
func (l *legacyLine) occupancy(start int, area token.Area, kind event.Kind) bool {
	t := l.emit(token.Retitle)
	t.Pause, t.Hints = kind, token.CMS
	if space, ok := l.Occupancy(); ok {
		l.Skip("]")
		l.size(area, space, 0).Text = l.Text[start:l.At]
	}
	return true
}

func (l *legacyLine) times() bool {
	if l.cpu(&l.Cursor, " sys=", ", real=") {
		l.Skip(" secs]")
	}
	return true
}

func (l *legacyLine) cms(start int) bool {
	switch {
	case l.Skip("CMS-concurrent-"):
		return l.cmsConcurrent(start)
	case l.Skip("CMS Perm : "):
		return l.wholeGeneration(start, token.Metaspace, token.CMS|token.HasPermGen)
	case !l.Skip("CMS"):
		return false
	}
	return !l.endsName() && l.openGeneration(start, token.Old, token.CMS)
}

// endsName reports whether the bracket closes within its first word, as it
// does around the name of an application's thread or logger.
func (l *legacyLine) endsName() bool {
	content, closed := inside(l.Rest())
	return closed && bytes.IndexByte(content, ' ') < 0 || l.Peek() == '-'
}

// legacyConcurrent holds the concurrent phases, under the names of unified logging.
var legacyConcurrent = map[string]title{
	"mark":                 concurrentTitle("Concurrent Mark"),
	"preclean":             concurrentTitle("Concurrent Preclean"),
	"abortable-preclean":   concurrentTitle("Concurrent Abortable Preclean"),
	"sweep":                concurrentTitle("Concurrent Sweep"),
	"reset":                concurrentTitle("Concurrent Reset"),
	"root-region-scan-end": concurrentTitle("Concurrent Scan Root Regions"),
	"mark-end":             concurrentTitle("Concurrent Mark"),
	"cleanup-end":          concurrentTitle("Concurrent Cleanup"),
	"mark-abort":           concurrentTitle("Concurrent Mark Abort"),
}

func (l *legacyLine) concurrentBracket(start int, hints token.Hints) *token.Token {
	name := l.At
	for b := l.Peek(); 'a' <= b && b <= 'z' || b == '-'; b = l.Peek() {
		l.At++
	}
	var t *token.Token
	if title, ok := legacyConcurrent[string(l.Text[name:l.At])]; ok {
		t = title.describe(l.emit(token.Concurrent))
	} else {
		t = l.emit(token.Tick)
	}
	t.Hints = hints
	return l.stamped(t, start)
}

// cmsConcurrent reads the rest of "[CMS-concurrent-mark: 0.1/0.2 secs] [Times: ...]",
// where the second time is the wall clock's.
func (l *legacyLine) cmsConcurrent(start int) bool {
	t := l.concurrentBracket(start, token.CMS)
	if l.Skip(": ") {
		l.Seconds()
		l.Skip("/")
		t.Duration, _ = l.Seconds()
		if l.Skip(" secs] [Times: ") {
			l.Until(']')
		}
	}
	return true
}

// g1Concurrent reads the rest of "[GC concurrent-mark-end, 0.1 secs]".
func (l *legacyLine) g1Concurrent(start int) {
	t := l.concurrentBracket(start, token.G1)
	if l.Skip(", ") {
		t.Duration, _ = l.Seconds()
	}
	// String deduplication ends like a pause, with sizes and a time.
	if content, closed := inside(l.Rest()); closed {
		l.At += len(content)
	}
}

// g1Sizes reads the rest of "[Eden: 7M(7M)->0B(3M) Survivors: 0B->1M Heap: 7M(64M)->5M(64M)]".
func (l *legacyLine) g1Sizes() bool {
	for _, part := range [...]struct {
		area token.Area
		next string
	}{{token.Eden, " Survivors: "}, {token.Survivor, " Heap: "}, {token.Heap, "]"}} {
		space, ok := l.Change()
		if !ok || !l.Skip(part.next) {
			break
		}
		l.size(part.area, space, token.G1)
	}
	return true
}

// shenandoah reads the rest of "[Pause Final Mark 1M->2M(3M), 4.5 ms]" or
// "[Pause Final Mark, start]", as the backport to JDK 8 prints them.
func (l *legacyLine) shenandoah(start int, emit func(outcome)) bool {
	content, closed := inside(l.Rest())
	comma := bytes.LastIndex(content, []byte(", "))
	if !closed || comma < 0 {
		return false
	}
	o := outcome{title: content[:comma]}
	c := cursor.Cursor{Text: content, At: comma + len(", ")}
	if o.duration, o.ended = c.Milliseconds(); !c.Skip(" ms") && !c.Skip("start") {
		return false
	}
	o.takeSizes()
	l.At += len(content) + len("]")
	first := len(l.tokens)
	if emit(o); len(l.tokens) > first {
		t := l.stamped(&l.tokens[first], start)
		t.Text, t.Hints = l.Text[start:l.At], t.Hints|token.Shenandoah
	}
	return true
}

// brokenPause begins a pause of Shenandoah that other text broke into. Without
// PrintGCDetails its own does, when a degenerated pause turns into a full one.
func (l *legacyLine) brokenPause(start int) bool {
	name := l.At
	if !l.SkipAny("Init Mark", "Final Mark", "Init Update Refs", "Final Update Refs", "Degenerated GC", "Full") {
		return false
	}
	t := l.stamped(l.pauses.get(l.Text[name:l.At], pauseTitle).describe(l.emit(token.Begin)), start)
	t.Hints = token.Shenandoah
	return true
}
