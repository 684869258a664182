// Package json writes reports, and other results, as JSON.
package json

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"unicode/utf8"

	"github.com/jvmadvise/jvmadvise/report"
)

// Write writes a value indented, with no control character left raw.
func Write[T any](w io.Writer, value T) error {
	encoder := json.NewEncoder(escaper{w})
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	return encoder.Encode(value)
}

// An escaper escapes the controls above U+001F, which JSON allows raw in strings
// and terminals obey. The encoder hands it a whole value at once.
type escaper struct{ io.Writer }

func (e escaper) Write(p []byte) (int, error) {
	for rest := p; ; {
		i := bytes.IndexFunc(rest, func(r rune) bool { return r > '~' && report.IsControl(r) })
		if i < 0 {
			_, err := e.Writer.Write(rest)
			return len(p), err
		}
		r, size := utf8.DecodeRune(rest[i:])
		if _, err := fmt.Fprintf(e.Writer, `%s\u%04x`, rest[:i], r); err != nil {
			return 0, err
		}
		rest = rest[i+size:]
	}
}
