package markdown

import (
	"regexp"
	"strings"

	"github.com/jvmadvise/jvmadvise/report"
)

var (
	markup = regexp.MustCompile("[\\\\`*_\\[\\]<>|~&#$!]")
	// GitHub links addresses, mentions and emoji after escapes are undone, so
	// these are broken with an empty comment.
	autolinks = strings.NewReplacer("://", ":<!---->//", "www.", "www<!---->.", "@", "@<!---->")
)

// escape makes text show as it is, inside a line.
func escape(text string) string {
	return autolinks.Replace(markup.ReplaceAllString(report.Printable(report.Shorten(text, maxText)), `\$0`))
}

// code makes a code span, outside a table.
func code(text string) string {
	text = report.Printable(report.Shorten(text, maxText))
	if !strings.Contains(text, "`") {
		return "`" + text + "`"
	}
	ticks := fenceFor(text, 1)
	return ticks + " " + text + " " + ticks
}

func fenced(language string, lines []string) []string {
	fence := fenceFor(strings.Join(lines, "\n"), 3)
	block := []string{fence + language}
	for _, line := range lines {
		block = append(block, report.Printable(report.Shorten(line, maxText)))
	}
	return append(block, fence)
}

// fenceFor returns a run of backticks that the text does not hold.
func fenceFor(text string, least int) string {
	fence := strings.Repeat("`", least)
	for strings.Contains(text, fence) {
		fence += "`"
	}
	return fence
}
