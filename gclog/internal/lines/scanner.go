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
		if end := bytes.IndexByte(chunk, '\n'); end >= 0 {
			line.Text, chunk = chunk[:end], chunk[end+1:]
			count++
		} else {
			line.Text, chunk = chunk, nil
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
	for i := range pieces {
		visit(&pieces[i].Line)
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

// A joiner holds the lines whose last piece has not come yet. Container
// runtimes cut lines at 16 KiB, on stdout and stderr independently.
type joiner []unfinished

type unfinished struct {
	Line
	stderr bool
}

// maxUnfinished bounds the search for a line's earlier pieces.
const maxUnfinished = 64

// complete adds a piece, and reports whether the line is now whole.
func (j *joiner) complete(line *Line, piece envelope) bool {
	i := slices.IndexFunc(*j, func(u unfinished) bool {
		return u.stderr == piece.stderr && bytes.Equal(u.Stream, line.Stream)
	})
	if i >= 0 {
		line.Text = append((*j)[i].Text, line.Text...)
		*j = slices.Delete(*j, i, i+1)
	}
	if !piece.partial || len(*j) == maxUnfinished {
		return true
	}
	held := *line
	if i < 0 {
		held.Text = bytes.Clone(line.Text)
	}
	*j = append(*j, unfinished{held, piece.stderr})
	return false
}
