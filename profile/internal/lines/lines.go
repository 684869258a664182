// Package lines walks the lines of a text input, and keeps count of those
// that a reader could not use. It never quotes one.
package lines

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"iter"

	"github.com/jvmadvise/jvmadvise/diag"
	"github.com/jvmadvise/jvmadvise/units"
)

// MaxBytes is the length of the longest line that is read. A collapsed stack
// of 2,048 frames, async-profiler's deepest, takes about a fifth of it.
const MaxBytes = 1 << 20

// A File is a text input that is being read.
type File struct {
	Name string
	// Number is that of the current line, from 1.
	Number int
	// Unended is set when the current line has no line break, and so may be cut.
	Unended bool

	from                  *bufio.Reader
	err                   error
	skipped, firstSkipped int
}

// New returns a File for r.
func New(name string, r io.Reader) *File {
	return &File{Name: name, from: bufio.NewReaderSize(r, MaxBytes)}
}

// All yields each line, without the space at its end. A line is good until the next.
func (f *File) All() iter.Seq[[]byte] {
	return func(yield func([]byte) bool) {
		for f.err == nil {
			var line []byte
			line, f.err = f.from.ReadSlice('\n')
			if len(line) == 0 {
				return
			}
			f.Number++
			if errors.Is(f.err, bufio.ErrBufferFull) {
				for errors.Is(f.err, bufio.ErrBufferFull) {
					_, f.err = f.from.ReadSlice('\n')
				}
				f.Skip()
				continue
			}
			if f.Unended = f.err != nil; !yield(bytes.TrimRight(line, " \t\r\n")) {
				return
			}
		}
	}
}

// Skip notes that the current line was not understood.
func (f *File) Skip() {
	if f.skipped++; f.skipped == 1 {
		f.firstSkipped = f.Number
	}
}

// Diagnostics tells of the skipped lines, and of an error that ended the reading.
func (f *File) Diagnostics(format string) []diag.Diagnostic {
	var diagnostics []diag.Diagnostic
	if f.skipped > 0 {
		message := fmt.Sprintf("%s not understood as %s", units.Plural(f.skipped, "line"), format)
		diagnostics = append(diagnostics, diag.Diagnostic{File: f.Name, Line: f.firstSkipped, Message: message, Skipped: f.skipped})
	}
	if f.err != nil && !errors.Is(f.err, io.EOF) {
		diagnostics = append(diagnostics, diag.Diagnostic{File: f.Name, Line: f.Number, Message: "the rest could not be read: " + f.err.Error(), Skipped: 1})
	}
	return diagnostics
}

// Head yields the lines at the start of a file that are not blank.
func Head(head []byte) iter.Seq[[]byte] {
	return func(yield func([]byte) bool) {
		for line := range bytes.Lines(head) {
			if line = bytes.TrimRight(line, " \t\r\n"); len(line) > 0 && !yield(line) {
				return
			}
		}
	}
}
