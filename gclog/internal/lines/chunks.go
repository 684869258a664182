// Package lines turns bytes into the lines that a JVM printed. It undoes what
// happened to them on the way: encodings, NULs from copytruncate, line ends,
// the typography of wikis and mail, and the wrappers of container runtimes,
// system journals and log stores.
//
// UTF-16 needs its byte order mark.
package lines

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// ErrBinary says that the input is not text.
var ErrBinary = errors.New("not text")

const (
	sniffBytes = 1024
	// maxControls allows for a few stray bytes in a program's output.
	maxControls = 8
)

// A Chunker cuts a stream into chunks of whole lines.
type Chunker struct {
	reader  io.Reader
	carry   []byte
	sniffed bool
}

// NewChunker reads UTF-8, or what a byte order mark names.
func NewChunker(r io.Reader) *Chunker {
	buffered := bufio.NewReader(r)
	// The decoder copies in small steps, so text that cannot have a mark goes
	// around it. An error will come again when the text is read.
	if first, _ := buffered.Peek(1); len(first) == 0 || first[0] < utf8.RuneSelf {
		return &Chunker{reader: buffered}
	}
	return &Chunker{reader: transform.NewReader(buffered, unicode.BOMOverride(transform.Nop))}
}

// Next fills the buffer, which must have the same size each time, and returns
// the whole lines in it. A line longer than the buffer comes in pieces. The
// last chunk comes with an error, which is io.EOF if all went well.
func (c *Chunker) Next(buffer []byte) (chunk []byte, err error) {
	filled := copy(buffer, c.carry)
	for filled < len(buffer) && err == nil {
		var n int
		n, err = c.reader.Read(buffer[filled:])
		filled += n
	}
	chunk = bytes.TrimLeft(buffer[:filled], "\x00")
	if !c.sniffed && len(chunk) > 0 {
		if c.sniffed = true; isBinary(chunk) {
			return nil, ErrBinary
		}
	}
	if errors.Is(err, io.EOF) && len(chunk) > 0 && chunk[len(chunk)-1] != '\n' {
		chunk = append(chunk, '\n')
	}
	end := len(chunk)
	if err == nil {
		end = endOfLines(chunk)
	}
	if end == 0 && len(chunk) == len(buffer) {
		end = len(chunk)
	}
	c.carry = append(c.carry[:0], chunk[end:]...)
	return chunk[:end], err
}

// endOfLines returns the end of the last line that the next does not continue.
func endOfLines(chunk []byte) int {
	last := bytes.LastIndexByte(chunk, '\n') + 1
	for end := last; end > 0; {
		start := bytes.LastIndexByte(chunk[:end-1], '\n') + 1
		if !isPartial(chunk[start : end-1]) {
			return end
		}
		end = start
	}
	return last
}

func isBinary(text []byte) bool {
	controls := 0
	for _, b := range text[:min(len(text), sniffBytes)] {
		if b != 0 && b < '\b' || b > '\r' && b < '\x1b' {
			controls++
		}
	}
	return controls > maxControls
}
