package text

import (
	"io"
	"regexp"
	"strings"
)

var (
	listItem = regexp.MustCompile(`^(?:[-*]|\d+\.) `)
	links    = regexp.MustCompile(`\[([^\]]+)\]\(#[^)]*\)`)
)

// WriteManual lays out the Markdown of the reference for the terminal:
// headings, paragraphs and lists are wrapped, and code and tables left as they are.
func WriteManual(w io.Writer, markdown string, style Style) error {
	p := newPage(style)
	var paragraph []string
	flush := func() {
		if text := strings.Join(paragraph, " "); text != "" {
			text = strings.ReplaceAll(links.ReplaceAllString(text, "$1"), "**", "")
			p.prose(plain, "", plain, text, len(listItem.FindString(text)))
		}
		paragraph = nil
	}
	fenced := false
	for line := range strings.SplitSeq(strings.TrimSpace(markdown), "\n") {
		switch {
		case strings.HasPrefix(line, "```"):
			flush()
			fenced = !fenced
		case fenced || strings.HasPrefix(line, "|") || len(paragraph) == 0 && strings.HasPrefix(line, "    "):
			flush()
			p.paint(plain, strings.TrimRight("  "+line, " "))
			p.newline()
		case line == "":
			flush()
			p.gap()
		case strings.HasPrefix(line, "#"):
			flush()
			p.prose(plain, "", bold, strings.TrimLeft(line, "# "), 0)
		case listItem.MatchString(line):
			flush()
			fallthrough
		default:
			paragraph = append(paragraph, strings.TrimSpace(line))
		}
	}
	flush()
	return p.writeTo(w)
}

// WriteList writes names and what they stand for, one a line.
func WriteList(w io.Writer, entries [][2]string, style Style) error {
	p := newPage(style)
	column := 0
	for _, entry := range entries {
		column = max(column, width(entry[0]))
	}
	for _, entry := range entries {
		p.paint(bold, pad(entry[0], column+2))
		p.paint(plain, entry[1])
		p.newline()
	}
	return p.writeTo(w)
}
