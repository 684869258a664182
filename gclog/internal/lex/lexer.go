// Package lex reduces lines of GC logs to tokens: unified logging (JDK 9 on),
// the Print* options of HotSpot 5 to 8, and OpenJ9's verbose XML.
//
// Each line is judged by itself, and may begin with text that is not the JVM's.
package lex

import (
	"bytes"
	"slices"

	"github.com/jvmadvise/jvmadvise/gclog/event"
	"github.com/jvmadvise/jvmadvise/gclog/internal/cursor"
	"github.com/jvmadvise/jvmadvise/gclog/internal/lines"
	"github.com/jvmadvise/jvmadvise/gclog/internal/token"
)

// A Lexer reads one chunk at a time. What it keeps between lines only saves work.
type Lexer struct {
	tokens []token.Token
	line   uint32
	format token.Format

	scanner  lines.Scanner
	calendar cursor.Calendar
	// lastTimes are from the decorators of a unified line, and lastStamp from HotSpot 5 to 8.
	lastTimes, lastStamp stampCache
	// decoratorsWidth is the length of the last line's.
	decoratorsWidth int

	pauses     memo[title]
	concurrent memo[title]
	phases     memo[title]
	causes     memo[title]
	labels     memo[event.Label]
}

// Chunk returns the tokens of a chunk, which are good until the next call,
// and its shape. Lines count from 0.
func (l *Lexer) Chunk(chunk []byte) ([]token.Token, lines.Shape) {
	l.tokens, l.lastTimes, l.lastStamp, l.decoratorsWidth = l.tokens[:0], stampCache{}, stampCache{}, 0
	var stream []byte
	shape := l.scanner.Scan(chunk, func(line *lines.Line) {
		l.line = line.Index
		if len(line.Stream)+len(stream) == 0 || bytes.Equal(line.Stream, stream) {
			l.lex(line.Text)
			return
		}
		l.emit(token.Stream).Text = line.Stream
		before := len(l.tokens)
		if l.lex(line.Text); len(l.tokens) == before {
			l.tokens = l.tokens[:before-1]
		} else {
			stream = line.Stream
		}
	})
	return l.tokens, shape
}

// firstMarks are in the first record of any log, or in its header.
var firstMarks = [][]byte{[]byte("GC"), []byte("[gc"), []byte("Using"), []byte("JRE"), []byte("Total time"), []byte("Safepoint"), []byte("<exclusive-")}

// MayBeginLog is a quick test of text that follows nothing of a log.
func MayBeginLog(chunk []byte) bool {
	return slices.ContainsFunc(firstMarks, func(mark []byte) bool { return bytes.Contains(chunk, mark) })
}

const (
	// shortestLine is the shortest that says anything.
	shortestLine = len("[GC")
	// A line longer than longestRecord, with more than mostRecords, was once many lines.
	longestRecord, mostRecords = 400, 4
)

func (l *Lexer) lex(line []byte) {
	if len(line) < shortestLine {
		return
	}
	if len(line) > longestRecord && bytes.Count(line, []byte("GC("))+bytes.Count(line, []byte("[GC ")) > mostRecords {
		l.format = 0
		l.emit(token.RunTogether)
	}
	if l.format = token.Unified; l.unified(line) {
		return
	}
	before := len(l.tokens)
	l.format = token.Legacy
	if l.legacy(line); len(l.tokens) > before {
		return
	}
	if l.format = token.OpenJ9; l.openJ9(line) {
		return
	}
	l.format = 0
	l.other(line)
}

// emit adds a token, which is good until the next is added.
func (l *Lexer) emit(kind token.Kind) *token.Token {
	n := len(l.tokens)
	if n == cap(l.tokens) {
		l.tokens = append(l.tokens, token.Token{})
	}
	l.tokens = l.tokens[:n+1]
	t := &l.tokens[n]
	*t = token.Token{}
	t.Kind, t.ID, t.Line, t.Format = kind, token.NoID, l.line, l.format
	return t
}

func (l *Lexer) header(fact token.Fact, number int64) *token.Token {
	t := l.emit(token.Header)
	t.Fact, t.Number = fact, number
	return t
}

func (l *Lexer) size(area token.Area, space event.Space, hints token.Hints) *token.Token {
	t := l.emit(token.Size)
	t.Area, t.Space, t.Hints = area, space, hints
	return t
}

// label returns the label of a name from the JVM's vocabulary.
func (l *Lexer) label(name []byte) event.Label { return *l.labels.get(name, labelOf) }

const maxName = 80

// labelOf refuses what no JVM would call a cause, a phase or an operation.
func labelOf(name string) event.Label {
	for i := range len(name) {
		if b := name[i]; b < ' ' || b > '~' || b == '=' || b == '"' || i == maxName {
			return 0
		}
	}
	return event.LabelOf(name)
}
