package lines

import (
	"bytes"
)

// A Line is one line as its program printed it.
type Line struct {
	Text []byte
	// Stream names the container or service, where a wrapper does.
	Stream []byte
	// Index counts the lines of the chunk before this one.
	Index uint32
}

// A Shape is the number of lines in some text, and the bytes in the longest.
type Shape struct {
	Lines  uint32
	Widest int
}

// A Scanner finds the lines of one chunk at a time. The zero value is ready.
type Scanner struct{ unwrapper }

// Scan calls visit for each line that is not empty. Its text is good until the next call.
func (s *Scanner) Scan(chunk []byte, visit func(*Line)) (shape Shape) {
	var line Line
	s.decoded, s.pieces = s.decoded[:0], s.pieces[:0]
	broken, typeset := hasAny(chunk, "\r\x00"), hasAny(chunk, typographyMarks)
	for len(chunk) > 0 {
		end := bytes.IndexByte(chunk, '\n')
		if end == 0 {
			rest := bytes.TrimLeft(chunk, "\n")
			shape.Lines, chunk = shape.Lines+uint32(len(chunk)-len(rest)), rest
			continue
		}
		if line.Index, line.Stream = shape.Lines, nil; end > 0 {
			line.Text, chunk = trim(chunk[:end]), chunk[end+1:]
			shape.Lines++
		} else {
			line.Text, chunk = trim(chunk), nil
		}
		if shape.Widest = max(shape.Widest, len(line.Text)); typeset {
			line.Text = plain(line.Text)
		}
		switch {
		case mayBeWrapped(line.Text):
			s.visitWrapped(&line, broken, visit)
		case broken:
			visitParts(&line, visit)
		case len(line.Text) > 0:
			visit(&line)
		}
	}
	// These never ended. Some shippers drop the end of every line.
	for _, piece := range s.pieces {
		line = Line{piece.text, piece.stream, piece.index}
		visitParts(&line, visit)
	}
	return shape
}

func hasAny(text []byte, set string) bool {
	for i := range len(set) {
		if bytes.IndexByte(text, set[i]) >= 0 {
			return true
		}
	}
	return false
}

func (s *Scanner) visitWrapped(line *Line, broken bool, visit func(*Line)) {
	e := envelope{text: line.Text, index: line.Index}
	s.unwrap(&e)
	switch line.Text, line.Stream = e.text, e.stream; {
	case e.partial:
	case broken || e.holdsLines:
		visitParts(line, visit)
	case len(line.Text) > 0:
		visit(line)
	}
}

// visitParts cuts a line where a record can begin within it: after a carriage
// return, the NULs that a crash leaves, or a line end that a wrapper held.
func visitParts(line *Line, visit func(*Line)) {
	for text := range bytes.SplitSeq(line.Text, []byte("\n")) {
		for text := range bytes.SplitSeq(text, []byte("\r")) {
			for len(text) > 0 {
				line.Text, text, _ = bytes.Cut(text, []byte{0})
				if text = bytes.TrimLeft(text, "\x00"); len(line.Text) > 0 {
					visit(line)
				}
			}
		}
	}
}

func trim(text []byte) []byte {
	for len(text) > 0 && text[len(text)-1] == '\r' {
		text = text[:len(text)-1]
	}
	for len(text) > 0 && text[0] == 0 {
		text = text[1:]
	}
	return text
}
