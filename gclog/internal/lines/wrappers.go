package lines

import (
	"bufio"
	"bytes"
	"slices"

	"github.com/jvmadvise/jvmadvise/gclog/internal/cursor"
)

// An envelope is a line without its wrappers, and what they said of it.
type envelope struct {
	text, stream []byte
	index        uint32
	stderr       bool
	// Of a line that may come in pieces, each is either partial or final.
	partial, final bool
	// holdsLines is set if the text may have line ends within it.
	holdsLines bool
}

// name adds what a wrapper calls the stream.
func (e *envelope) name(stream []byte) {
	if len(e.stream) == 0 {
		e.stream = stream
	} else if len(stream) > 0 {
		e.stream = slices.Concat(e.stream, []byte(" "), stream)
	}
}

// An unwrapper removes the wrappers that name a stream, cut lines or escape
// text. Any other prefix can stay, since records are found in mid-line too.
type unwrapper struct {
	calendar cursor.Calendar
	// decoded holds the texts of the chunk that had escapes.
	decoded []byte
	buffer  bufio.Reader
	// pieces are those of lines that have not ended yet. Container runtimes cut
	// lines at 16 KiB, on stdout and stderr independently.
	pieces []envelope
}

// mayBeWrapped lets the commonest lines of a plain log pass untouched.
func mayBeWrapped(line []byte) bool {
	if len(line) < len("a | b") {
		return false
	}
	switch first := line[0]; {
	case first == '[':
		return line[1] == 'p'
	case cursor.IsDigit(first):
		return line[4] == '-' && !cursor.HasDate(line, ':') || hasEpochMillis(line)
	case 'A' <= first && first <= 'Z':
		return line[3] == ' ' || string(line[:4]) == "EVEN"
	case first == '<':
		return cursor.IsDigit(line[1])
	case first == ' ':
		last := line[len(line)-1]
		return (last == ',' || last == '"' || last == '}') && isJSON(line)
	default:
		return first == '{' || first == '"' || first == '|' || first == escape || 'a' <= first && first <= 'z'
	}
}

func isPartial(line []byte) bool {
	e := envelope{text: trim(line)}
	if mayBeWrapped(e.text) {
		new(unwrapper).unwrap(&e)
	}
	return e.partial
}

// maxLayers is more wrappers than a line gathers between a JVM and a log store.
const maxLayers = 4

// unwrap takes a line that may be wrapped.
func (u *unwrapper) unwrap(e *envelope) {
	for range maxLayers {
		before := len(e.text)
		switch {
		case e.text[0] == escape:
			e.text = withoutColours(e.text)
		case u.docker(e):
		case isJSON(e.text):
			unwrapJSON(e)
		case u.row(e):
			return
		default:
			u.prefix(e)
		}
		if e.partial {
			u.pieces = append(u.pieces, *e)
			return
		}
		unchanged := len(e.text) == before
		if e.final && len(u.pieces) > 0 {
			u.join(e)
		}
		if e.text, e.final = trim(e.text), false; unchanged || !mayBeWrapped(e.text) {
			return
		}
	}
}

// join puts the earlier pieces of a line before its last.
func (u *unwrapper) join(last *envelope) {
	var earlier []byte
	u.pieces = slices.DeleteFunc(u.pieces, func(piece envelope) bool {
		same := piece.stderr == last.stderr && bytes.Equal(piece.stream, last.stream)
		if same {
			earlier = append(earlier, piece.text...)
		}
		return same
	})
	if earlier != nil {
		last.text, last.holdsLines = append(earlier, last.text...), true
	}
}

// prefix reads what a container runtime or a journal puts before a line.
func (u *unwrapper) prefix(e *envelope) {
	c := cursor.Cursor{Text: e.text}
	if !u.skipTimestamp(&c) {
		e.name(containerPrefix(&c))
	} else if stderr := c.Skip("stderr "); stderr || c.Skip("stdout ") {
		// The CRI log format: time, stream, P or F, text.
		e.stderr, e.partial, e.final = e.stderr || stderr, c.Peek() == 'P', c.Peek() == 'F'
		c.Until(' ')
		c.Skip(" ")
	} else {
		e.name(journalPrefix(&c))
	}
	e.text = c.Rest()
}

const escape = '\x1b'

// withoutColours drops the ANSI codes that Docker Compose and stern put around a name.
func withoutColours(line []byte) (plain []byte) {
	for c := (cursor.Cursor{Text: line}); !c.Done(); {
		if plain = append(plain, c.Until(escape)...); !c.SkipPast("m") {
			break
		}
	}
	return plain
}

// containerPrefix reads the name that kubectl --prefix, Docker Compose or
// stern put first.
func containerPrefix(c *cursor.Cursor) []byte {
	next := *c
	if next.Skip("[pod/") {
		if name := next.Until(']'); next.Skip("] ") {
			*c = next
			return name
		}
		return nil
	}
	name := next.Until(' ')
	if !isContainerName(name) {
		return nil
	}
	if spaces := next.Spaces(); next.Skip("| ") {
		*c = next
		return name
	} else if spaces == 1 && bytes.IndexByte(name, '-') > 0 && isContainerName(next.Until(' ')) && next.Skip(" ") {
		*c = next
		return c.Text[:c.At-1]
	}
	return nil
}

func isContainerName(name []byte) bool {
	for i, b := range name {
		letter := 'a' <= b && b <= 'z'
		if !letter && (i == 0 || !cursor.IsDigit(b) && b != '-' && b != '_' && b != '@' && (b != '.' || i == len(name)-1)) {
			return false
		}
	}
	return len(name) > 0
}

// skipTimestamp reads an RFC 3339 time or syslog's "Jan  2 15:04:05", and a
// space. Syslog's priority may come first.
func (u *unwrapper) skipTimestamp(c *cursor.Cursor) bool {
	const syslogMinute = "Jan  2 15:04:"
	next := *c
	if next.Skip("<") {
		next.Int()
		next.SkipAny(">1 ", ">")
	}
	if rest := next.Rest(); len(rest) > len(syslogMinute) && rest[3] == ' ' && rest[6] == ' ' && rest[9] == ':' && rest[12] == ':' {
		next.At += len(syslogMinute)
		next.Seconds()
	} else if _, ok := u.calendar.Date(&next); !ok || rest[len("2006-01-02")] != 'T' {
		return false
	}
	if !next.Skip(" ") {
		return false
	}
	*c = next
	return true
}

// journalPrefix reads "host java[1234]: ", with or without the host.
func journalPrefix(c *cursor.Cursor) []byte {
	next := *c
	for range 2 {
		word := next.Until(' ')
		if len(word) == 0 || word[0] == '[' {
			break
		}
		name := c.Text[c.At : next.At-1]
		if next.Skip(" "); bytes.HasSuffix(word, []byte("]:")) {
			*c = next
			return name
		}
	}
	return nil
}
