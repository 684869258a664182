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

const nativeImage = "GraalVM Native Image"

// The marks are from Oracle's JRockit Tools Guide ("Understanding Verbose Output"),
// Azul's "Garbage Collector Log File" and HP's -Xverbosegc:help.
var foreignFormats = []struct{ mark, name string }{
	{"[memory ]", "JRockit"},
	{"[memdbg ]", "JRockit"},
	{"[gcpause]", "JRockit"},
	{"[GCH", "Azul Zing"},
	{"GPGC-", "Azul Zing"},
	{"GPGC ", "Azul Zing"},
	{"Zing 64-Bit", "Azul Zing"},
	{"<GC: ", "HP's -Xverbosegc"},
}

// other reads the lines that belong to no one format.
func (l *Lexer) other(line []byte) {
	switch c := (cursor.Cursor{Text: line}); {
	case l.heapSummary(c), l.row(line), l.foreign(line):
	case c.Sees("-XX:") && c.SkipPast("-XX:+PrintCommandLineFlags"):
		l.start("PrintCommandLineFlags", 0).Notes = token.Bare
		l.options(line, "PrintCommandLineFlags")
	case c.SkipPast("java.lang.OutOfMemoryError: "):
		l.outOfMemory(&c)
	}
}

func (l *Lexer) outOfMemory(c *cursor.Cursor) {
	for _, reason := range memoryErrors {
		if c.Sees(reason) {
			l.emit(token.OutOfMemory).Name = event.LabelOf(reason)
		}
	}
}

// foreign looks for the marks of other JVMs' logs.
func (l *Lexer) foreign(line []byte) bool {
	for _, format := range foreignFormats {
		if bytes.Contains(line, []byte(format.mark)) {
			l.emit(token.Foreign).Name = event.LabelOf(format.name)
			return true
		}
	}
	return false
}
