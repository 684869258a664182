package lex

import (
	"bytes"
	"time"

	"github.com/jvmadvise/jvmadvise/gclog/event"
	"github.com/jvmadvise/jvmadvise/gclog/internal/cursor"
	"github.com/jvmadvise/jvmadvise/gclog/internal/token"
)

// collectionMessage reads what follows "GC(n) ".
func (l *Lexer) collectionMessage(c *cursor.Cursor) {
	indent := c.Spaces()
	start := c.At
	if l.knownMessage(c) {
		return
	}
	if text := c.Text[start:]; len(text) > 2 && text[len(text)-1] == 's' && text[len(text)-2] == 'm' {
		l.unifiedPhase(text, indent)
	}
}

func (l *Lexer) knownMessage(c *cursor.Cursor) bool {
	switch c.Peek() {
	case 'A':
		return c.Skip("Allocated:") && l.statistic(c, token.Allocated, relocateEnd) || l.stall(c)
	case 'C':
		return c.Sees("Concurrent ") && l.concurrentMessage(c.Rest()) ||
			c.Skip("Capacity:") && l.statistic(c, token.Heap, relocateEnd) ||
			c.Skip("CMS: ") && l.generation(c, token.Old, token.CMS)
	case 'D':
		return c.Skip("DefNew: ") && l.generation(c, token.Young, token.DefNew) || l.tenuring(c)
	case 'E':
		return c.Skip("Eden regions: ") && l.regions(c, token.Eden)
	case 'G':
		return c.Skip("Garbage Collection (") && l.zCycle(c, 0, 0)
	case 'H':
		return c.Skip("Humongous regions: ") && l.regions(c, token.Humongous)
	case 'L':
		return c.Skip("Live:") && l.statistic(c, token.Live, markEnd)
	case 'M':
		return c.Skip("Metaspace: ") && l.metaspace(c) ||
			c.Skip("Max Capacity: ") && l.sizeFact(c, token.MaxHeap) ||
			c.Skip("Minor Collection (") && l.zCycle(c, token.YoungOnly, token.Generational) ||
			c.Skip("Major Collection (") && l.zCycle(c, 0, token.Generational)
	case 'O':
		return c.Skip("Old regions: ") && l.regions(c, token.Old)
	case 'P':
		return c.Skip("Pause ") && l.pauseMessage(c) ||
			l.cutPause(c) ||
			c.Skip("ParNew: ") && l.generation(c, token.Young, token.ParNew) ||
			c.Skip("PSYoungGen: ") && l.generation(c, token.Young, token.Parallel) ||
			(c.Skip("ParOldGen: ") || c.Skip("PSOldGen: ")) && l.generation(c, token.Old, token.Parallel) ||
			c.Skip("Promotion failed") && c.Done() && l.mark(event.PromotionFailure)
	case 'R':
		return l.stall(c)
	case 'S':
		return c.Skip("Survivor regions: ") && l.regions(c, token.Survivor)
	case 'T':
		return c.Skip("Tenured: ") && l.generation(c, token.Old, token.Serial) ||
			c.Skip("To-space exhausted") && l.mark(event.EvacuationFailure) || l.trigger(c)
	case 'U':
		return c.Skip("User=") && l.cpu(c, "s Sys=", "s Real=")
	case '-':
		return l.age(c)
	}
	return false
}

// cutPause reads a line that ends within the word.
func (l *Lexer) cutPause(c *cursor.Cursor) bool {
	const word = "Pause"
	rest := c.Rest()
	cut := len(rest) <= len(word) && string(rest) == word[:len(rest)]
	if cut {
		l.emit(token.Unreadable)
	}
	return cut
}

func (l *Lexer) mark(flags event.Flags) bool {
	l.emit(token.Mark).Flags = flags
	return true
}

// An outcome is what follows the title of a pause or a concurrent phase.
type outcome struct {
	title    []byte
	heap     event.Space
	duration time.Duration
	// ended is set if there is a duration, and garbled if there is a number that is none.
	ended, garbled bool
}

// outcomeOf splits "Title [1M->2M(3M)] [(0.1s, 0.2s)] 4.5ms".
func outcomeOf(text []byte) (o outcome) {
	o.title = unpadded(text)
	c := lastWord(o.title)
	if !cursor.IsDigit(c.Peek()) {
		o.title = withoutInterval(o.title)
		return o
	}
	o.title = withoutInterval(o.title[:max(c.At-1, 0)])
	o.duration, o.ended = c.Milliseconds()
	o.ended = o.ended && c.Skip("ms")
	o.garbled = !o.ended
	o.takeSizes()
	return o
}

// takeSizes reads the sizes that may end the title.
func (o *outcome) takeSizes() {
	if c := lastWord(o.title); cursor.IsDigit(c.Peek()) {
		o.title = o.title[:max(c.At-1, 0)]
		o.heap, _ = c.Change()
		o.garbled = o.garbled || !c.Done()
	}
}

func lastWord(text []byte) cursor.Cursor {
	return cursor.Cursor{Text: text, At: bytes.LastIndexByte(text, ' ') + 1}
}

// withoutInterval drops the "(0.1s, 0.2s)" of JDK 9 to 16.
func withoutInterval(text []byte) []byte {
	if n := len(text); n > 3 && text[n-1] == ')' && text[n-2] == 's' && cursor.IsDigit(text[n-3]) {
		return text[:max(bytes.LastIndexByte(text, '(')-1, 0)]
	}
	return text
}

// pauseMessage reads what follows "Pause ", and drops whatever follows the record.
func (l *Lexer) pauseMessage(c *cursor.Cursor) bool {
	timed := c.Text[len(c.Text)-1] != ')' // a first line ends with its cause
	for end := *c; timed && end.SkipPast("ms"); {
		if cursor.IsDigit(c.Text[end.At-len("0ms")]) {
			c.Text = c.Text[:end.At]
			break
		}
	}
	l.pause(outcomeOf(c.Rest()))
	return true
}

func (l *Lexer) pause(o outcome) {
	title := l.pauses.get(o.title, pauseTitle)
	switch {
	case title.foreign:
		l.emit(token.Foreign).Name = event.LabelOf(nativeImage)
	case title.ignored:
	case o.garbled, !title.known:
		l.emit(token.Unreadable)
	case o.ended:
		t := title.describe(l.emit(token.End))
		t.Space, t.Duration = o.heap, o.duration
	default:
		title.describe(l.emit(token.Begin))
	}
}

func (l *Lexer) concurrentMessage(text []byte) bool {
	l.concurrentPhase(outcomeOf(text))
	return true
}

func (l *Lexer) concurrentPhase(o outcome) {
	title := l.concurrent.get(o.title, concurrentTitle)
	var t *token.Token
	switch {
	case title.flags&event.ConcurrentModeFailure != 0:
		t = l.emit(token.Mark)
	case title.wholeCycle && o.ended:
		t = l.emit(token.CycleEnd)
	case title.wholeCycle:
		t = l.emit(token.CycleBegin)
	case title.known && (o.ended || title.notes&token.Aborts != 0):
		t = l.emit(token.Concurrent)
	default:
		return
	}
	title.describe(t)
	t.Space, t.Duration = o.heap, o.duration
}

// maxPhaseIndent leaves out the phases within phases that debug logging adds.
const maxPhaseIndent = 2

// unifiedPhase reads "Name: 1.2ms" or "Name 1.2ms".
func (l *Lexer) unifiedPhase(text []byte, indent int) {
	c := lastWord(text)
	name := text[:max(c.At-1, 0)]
	if indent > maxPhaseIndent && !bytes.HasPrefix(name, []byte(referenceProcessing)) {
		return
	}
	if duration, ok := c.Milliseconds(); ok && c.At == len(text)-len("ms") {
		if title := l.phases.get(name, phaseTitle); title.known {
			title.describe(l.emit(token.Phase)).Duration = duration
		}
	}
}

// generation reads "1K->2K(3K)", and the survivor space that JDK 14 added.
func (l *Lexer) generation(c *cursor.Cursor, area token.Area, hints token.Hints) bool {
	space, ok := c.Change()
	if !ok {
		return false
	}
	l.size(area, space, hints)
	if c.SkipPast("From: ") {
		if survivor, ok := c.Change(); ok {
			l.size(token.Survivor, survivor, 0)
		}
	}
	return true
}

// metaspace reads "1K(2K)->3K(4K)", or ZGC's "3M used, 4M committed".
func (l *Lexer) metaspace(c *cursor.Cursor) bool {
	if space, ok := c.Change(); ok {
		l.size(token.Metaspace, space, 0)
		return true
	}
	return l.statistic(c, token.Metaspace, 0)
}

// regions reads G1's "1->2(3)".
func (l *Lexer) regions(c *cursor.Cursor, area token.Area) bool {
	var space event.Space
	if space.Before = regionCount(c); !c.Skip("->") {
		return false
	}
	if space.After = regionCount(c); c.Skip("(") {
		space.Capacity = regionCount(c)
	}
	l.size(area, space, token.G1|token.InRegions)
	return true
}

func regionCount(c *cursor.Cursor) event.Size {
	if n, ok := c.Int(); ok {
		return event.SizeOf(n << 10)
	}
	return 0
}

// cpu reads user, system and real time, given the text between them.
func (l *Lexer) cpu(c *cursor.Cursor, beforeSys, beforeReal string) bool {
	user, _ := c.Seconds()
	if !c.Skip(beforeSys) {
		return false
	}
	sys, _ := c.Seconds()
	if !c.Skip(beforeReal) {
		return false
	}
	wall, ok := c.Seconds()
	if ok = ok && !c.Done(); ok {
		t := l.emit(token.CPU)
		t.User, t.Sys, t.Real = event.SpanOf(user), event.SpanOf(sys), event.SpanOf(wall)
	}
	return ok
}

func (l *Lexer) tenuring(c *cursor.Cursor) bool {
	if !c.Skip("Desired survivor size ") {
		return false
	}
	desired, _ := c.Int()
	if c.Skip(" bytes, new threshold ") {
		threshold, _ := c.Int()
		t := l.emit(token.Tenuring)
		t.Number, t.Space.Capacity = threshold, event.SizeOf(desired)
		c.Until(')')
	}
	return true
}

// age reads "- age   1:      65208 bytes,      65208 total".
func (l *Lexer) age(c *cursor.Cursor) bool {
	if !c.Skip("- age ") {
		return false
	}
	c.Spaces()
	age, _ := c.Int()
	c.Skip(":")
	c.Spaces()
	if size, ok := c.Int(); ok && c.Skip(" bytes,") {
		t := l.emit(token.Age)
		t.Number, t.Space.After = age, event.SizeOf(size)
		c.Spaces()
		c.Int()
		c.Skip(" total")
	}
	return true
}
