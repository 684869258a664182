package lex

import (
	"bytes"

	"github.com/jvmadvise/jvmadvise/gclog/event"
	"github.com/jvmadvise/jvmadvise/gclog/internal/cursor"
	"github.com/jvmadvise/jvmadvise/gclog/internal/token"
)

const heapSpace = "Java heap space"

// memoryErrors are the JVM's own messages. Any other is the application's text.
var memoryErrors = []string{
	heapSpace, "GC overhead limit exceeded", "Metaspace", "Compressed class space", "PermGen space",
}

var foreignFormats = []struct{ mark, name string }{
	{"[memory ]", "JRockit"},
	{"GPGC", "Azul Zing"},
	{"Zing 64-Bit", "Azul Zing"},
	{"[GCH", "Azul Zing"},
}

// other reads the lines that belong to no one format.
func (l *Lexer) other(line []byte) {
	c := cursor.Cursor{Text: line}
	if hints := heapSummaryHints(c); hints != 0 {
		l.emit(token.Tick).Hints = hints
	} else if c.Sees("-XX:") && c.SkipPast("-XX:+PrintCommandLineFlags") {
		l.start("PrintCommandLineFlags", 0).Notes = token.Bare
		l.header(token.Options, 0).Text = line
	} else if c.SkipPast("java.lang.OutOfMemoryError: ") {
		l.outOfMemory(&c)
	} else if !l.row(line) {
		l.remains(line)
	}
}

func (l *Lexer) outOfMemory(c *cursor.Cursor) {
	for _, reason := range memoryErrors {
		if c.Sees(reason) {
			l.emit(token.OutOfMemory).Name = event.LabelOf(reason)
		}
	}
}

// remains looks for the end of a pause whose start was cut off, and for the
// logs of other JVMs.
func (l *Lexer) remains(line []byte) {
	if bytes.HasSuffix(line, []byte("ms")) && bytes.Contains(line, []byte(") Pause ")) {
		if o := outcomeOf(line); o.ended && o.heap.After.Known() {
			l.emit(token.Unreadable).Notes = token.Bare
		}
		return
	}
	for _, format := range foreignFormats {
		if bytes.Contains(line, []byte(format.mark)) {
			l.emit(token.Foreign).Name = event.LabelOf(format.name)
			return
		}
	}
}
