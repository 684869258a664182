package lines

import (
	"html"
	"strings"
)

// typographyMarks has a byte of each thing that plain undoes.
const typographyMarks = "\xa0\xe2&"

// typography is what a wiki, a chat or a mail program does to pasted text.
var typography = strings.NewReplacer(
	"\u00a0", " ", "\u202f", " ", "\u2007", " ", "\xa0", " ", // no-break spaces, the last in Latin-1
	"\u200b", "", "\u2060", "", // of no width
	"\u2192", "->", "\u201c", `"`, "\u201d", `"`,
)

// plain gives a line back the ASCII that a JVM prints. A quote would break JSON, so that is left.
func plain(line []byte) []byte {
	if !hasAny(line, typographyMarks) || isJSON(line) {
		return line
	}
	return []byte(typography.Replace(html.UnescapeString(string(line))))
}
