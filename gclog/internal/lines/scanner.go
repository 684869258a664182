package lines

import (
	"bytes"
	"slices"
)

// A Line is one line as its program printed it.
type Line struct {
	Text []byte
	// Stream names the container or service, where a wrapper does.
	Stream []byte
	// Index counts the lines of the chunk before this one.
	Index uint32
}

// Scan calls visit for each line of a chunk, and returns the number of line ends.
func Scan(chunk []byte, visit func(*Line)) uint32 {
	var (
		line     Line
		wrappers unwrapper
		pieces   joiner
		count    uint32
	)
	broken := bytes.IndexByte(chunk, 0) >= 0 || bytes.IndexByte(chunk, '\r') >= 0
	for len(chunk) > 0 {
		line.Index, line.Stream = count, nil
		var ended bool
		if line.Text, chunk, ended = bytes.Cut(chunk, []byte("\n")); ended {
			count++
		}
		if line.Text = trim(line.Text); mayBeWrapped(line.Text) {
			envelope := wrappers.unwrap(line.Text)
			line.Text, line.Stream = trim(envelope.text), envelope.stream
			if pieces.complete(&line, envelope) {
				visitParts(&line, visit)
			}
		} else if broken {
			visitParts(&line, visit)
		} else if len(line.Text) > 0 {
			visit(&line)
		}
	}
	// These never ended. Some shippers drop the end of every line.
	for i := range pieces {
		visitParts(&pieces[i].Line, visit)
	}
	return count
}

// visitParts cuts a line where a record can begin within it: after a carriage
// return, the NULs that a crash leaves, or a line end that a wrapper held.
func visitParts(line *Line, visit func(*Line)) {
	for rest := line.Text; len(rest) > 0; {
		line.Text = rest
		for _, end := range [...]byte{'\r', '\n', 0} {
			if i := bytes.IndexByte(line.Text, end); i >= 0 {
				line.Text = line.Text[:i]
			}
		}
		if rest = bytes.TrimLeft(rest[len(line.Text):], "\r\n\x00"); len(line.Text) > 0 {
			visit(line)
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

// A joiner holds the pieces of lines that have not ended yet. Container
// runtimes cut lines at 16 KiB, on stdout and stderr independently.
type joiner []piece

type piece struct {
	Line
	stderr bool
}

// complete takes a piece, and reports whether it ends a line; if so, it puts
// the earlier pieces before it.
func (j *joiner) complete(line *Line, e envelope) bool {
	if e.partial {
		*j = append(*j, piece{*line, e.stderr})
		return false
	}
	if !e.final {
		return true
	}
	var earlier []byte
	*j = slices.DeleteFunc(*j, func(p piece) bool {
		same := p.stderr == e.stderr && bytes.Equal(p.Stream, line.Stream)
		if same {
			earlier = append(earlier, p.Text...)
		}
		return same
	})
	if earlier != nil {
		line.Text = append(earlier, line.Text...)
	}
	return true
}
