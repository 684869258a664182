package report

import (
	"strconv"
	"strings"
	"unicode"
)

// Printable spells out the characters that could steer a terminal or reorder
// what it shows. Any text from an input passes through it or a format's own escaping.
func Printable(text string) string {
	if !strings.ContainsFunc(text, IsControl) {
		return strings.ToValidUTF8(text, "\ufffd")
	}
	var out strings.Builder
	for _, r := range text {
		if IsControl(r) {
			out.WriteString(strings.Trim(strconv.QuoteRuneToASCII(r), "'"))
		} else {
			out.WriteRune(r)
		}
	}
	return out.String()
}

// IsControl reports whether a character acts instead of showing.
func IsControl(r rune) bool {
	return r < ' ' || r > '~' && unicode.In(r, unicode.Cc, unicode.Bidi_Control, unicode.Zl, unicode.Zp)
}

// Shorten cuts text to so many characters, the last of them an ellipsis.
func Shorten(text string, most int) string {
	if runes := []rune(text); len(runes) > most {
		return strings.TrimRight(string(runes[:most-1]), " ") + "…"
	}
	return text
}
