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
	for len(chunk) > 0 {
		line.Index, line.Stream = count, nil
		var ended bool
		if line.Text, chunk, ended = bytes.Cut(chunk, []byte("\n")); ended {
			count++
		}
		if line.Text = trim(line.Text); mayBeWrapped(line.Text) {
			envelope := wrappers.unwrap(line.Text)
			line.Text, line.Stream = trim(envelope.text), envelope.stream
			if !pieces.complete(&line, envelope) {
				continue
			}
		}
		if len(line.Text) > 0 {
			visit(&line)
		}
	}
	// These never ended. Some shippers drop the end of every line.
	for i := range pieces {
		if len(pieces[i].Text) > 0 {
			visit(&pieces[i].Line)
		}
	}
	return count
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
