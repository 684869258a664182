package lines

import (
	"bytes"
	"slices"

	"github.com/jvmadvise/jvmadvise/gclog/internal/cursor"
)

// An envelope is a line without its wrappers, and what they said of it.
type envelope struct {
	text, stream []byte
	stderr       bool
	// Of a line that may come in pieces, each is either partial or final.
	partial, final bool
}

// An unwrapper removes the wrappers that name a stream, cut lines or escape
// text. Any other prefix can stay, since records are found in mid-line too.
type unwrapper struct{ calendar cursor.Calendar }

// mayBeWrapped lets the commonest lines of a plain log pass untouched.
func mayBeWrapped(line []byte) bool {
	if len(line) < len("a | b") {
		return false
	}
	switch first := line[0]; {
	case first == '[':
		return line[1] == 'p'
	case cursor.IsDigit(first):
		return line[4] == '-' && !cursor.HasDate(line, ':')
	case 'A' <= first && first <= 'Z':
		return line[3] == ' '
	case first == '<':
		return cursor.IsDigit(line[1])
	default:
		return first == '{' || first == escape || 'a' <= first && first <= 'z'
	}
}

func isPartial(line []byte) bool {
	line = trim(line)
	return mayBeWrapped(line) && new(unwrapper).unwrap(line).partial
}

// maxLayers is more wrappers than a line gathers between a JVM and a log store.
const maxLayers = 4

func (u *unwrapper) unwrap(line []byte) envelope {
	e := envelope{text: line}
	for layer := 0; layer < maxLayers && !e.partial && mayBeWrapped(e.text); layer++ {
		inner := u.unwrapOnce(e.text)
		if len(inner.text) == len(e.text) {
			break
		}
		switch {
		case len(inner.stream) == 0:
			inner.stream = e.stream
		case len(e.stream) > 0:
			inner.stream = slices.Concat(e.stream, []byte(" "), inner.stream)
		}
		inner.stderr, inner.final = inner.stderr || e.stderr, inner.final || e.final
		e = inner
	}
	return e
}

func (u *unwrapper) unwrapOnce(line []byte) (e envelope) {
	switch line[0] {
	case '{':
		return unwrapJSON(line)
	case escape:
		return envelope{text: withoutColours(line)}
	}
	c := cursor.Cursor{Text: line}
	if !u.skipTimestamp(&c) {
		e.stream = containerPrefix(&c)
	} else if e.stderr = c.Sees("stderr "); c.SkipAny("stdout ", "stderr ") {
		// The CRI log format: time, stream, P or F, text.
		e.partial, e.final = c.Peek() == 'P', c.Peek() == 'F'
		c.Until(' ')
		c.Skip(" ")
	} else {
		e.stream = journalPrefix(&c)
	}
	e.text = c.Rest()
	return e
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
