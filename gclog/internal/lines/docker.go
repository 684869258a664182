package lines

import (
	"bytes"

	"github.com/jvmadvise/jvmadvise/gclog/internal/cursor"
)

// docker reads a line just as Docker's json-file driver writes it, several
// times as fast as a JSON parser. It declines any other, and rare escapes.
func (u *unwrapper) docker(e *envelope) bool {
	const longestTime = `2006-01-02T15:04:05.999999999Z"}`
	c := cursor.Cursor{Text: e.text}
	if !c.Skip(`{"log":"`) {
		return false
	}
	text, ok := u.dockerText(&c)
	if !ok || !c.Skip(`\n","stream":"std`) {
		return false
	}
	stderr := c.Skip("err")
	if c.Skip("out"); !c.Skip(`","time":"`) || len(c.Rest()) > len(longestTime) {
		return false
	}
	e.text, e.stderr, e.final = text, e.stderr || stderr, true
	return true
}

// dockerText reads up to an escaped line end. It copies only if there are other escapes.
func (u *unwrapper) dockerText(c *cursor.Cursor) (text []byte, ok bool) {
	if text = c.Until('\\'); c.Sees(`\n`) {
		return text, bytes.IndexByte(text, '"') < 0
	}
	start := len(u.decoded)
	for bytes.IndexByte(text, '"') < 0 {
		switch u.decoded = append(u.decoded, text...); {
		case c.Sees(`\n`):
			return u.decoded[start:len(u.decoded):len(u.decoded)], true
		case c.Skip(`\u003e`):
			u.decoded = append(u.decoded, '>')
		case c.Skip(`\u003c`):
			u.decoded = append(u.decoded, '<')
		case c.Skip(`\"`):
			u.decoded = append(u.decoded, '"')
		default:
			return nil, false
		}
		text = c.Until('\\')
	}
	return nil, false
}
