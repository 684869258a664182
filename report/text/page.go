package text

import (
	"io"
	"strings"
	"unicode/utf8"

	"github.com/fatih/color"

	"github.com/jvmadvise/jvmadvise/report"
)

// Style is how a page is laid out.
type Style struct {
	Color bool
	// Width is the number of columns; 80 if zero.
	Width int
	// Verbose shows notes in full, and every repeat and diagnostic.
	Verbose bool
}

// A page gathers output. All text reaches it through paint, so no control
// character from an input gets to the terminal.
type page struct {
	Style
	out strings.Builder
}

func newPage(style Style) *page {
	if style.Width == 0 {
		style.Width = 80
	}
	return &page{Style: style}
}

func (p *page) writeTo(w io.Writer) error {
	_, err := io.WriteString(w, p.out.String())
	return err
}

// An ink is a set of terminal attributes. The page reads the same without any.
type ink []color.Attribute

var (
	plain  ink
	bold   = ink{color.Bold}
	faint  = ink{color.Faint}
	gutter = ink{color.FgBlue}
	green  = ink{color.FgGreen}
	red    = ink{color.FgRed}

	severityInks = map[report.Severity]ink{
		report.Error:   {color.FgRed, color.Bold},
		report.Warning: {color.FgYellow, color.Bold},
		report.Note:    {color.FgCyan},
	}
)

// paint adds text to the current line.
func (p *page) paint(with ink, text string) {
	text = report.Printable(text)
	if p.Color && len(with) > 0 && text != "" {
		c := color.New(with...)
		c.EnableColor()
		text = c.Sprint(text)
	}
	p.out.WriteString(text)
}

func (p *page) newline() { p.out.WriteByte('\n') }

// gap ends a block with one empty line.
func (p *page) gap() {
	if text := p.out.String(); text != "" && !strings.HasSuffix(text, "\n\n") {
		p.newline()
	}
}

// wrap adds a lead and then words, breaking to lines with a hanging indent. A
// word is never split, so paths and options can be copied.
func (p *page) wrap(leadInk ink, lead string, wordInk ink, words []string, separator string, indent int) {
	p.paint(leadInk, lead)
	for i, line := range fill(words, separator, p.Width-width(lead), p.Width-indent) {
		if i > 0 {
			p.paint(plain, strings.Repeat(" ", indent))
		}
		p.paint(wordInk, line)
		p.newline()
	}
}

// fill joins words into at least one line, of so many columns where the words allow.
func fill(words []string, separator string, first, later int) []string {
	lines, room := []string{""}, first
	for i, word := range words {
		switch last := &lines[len(lines)-1]; {
		case i == 0:
			*last = word
		case width(*last+separator+word) <= room:
			*last += separator + word
		default:
			*last += strings.TrimRight(separator, " ")
			lines, room = append(lines, word), later
		}
	}
	return lines
}

// prose wraps a sentence after a lead.
func (p *page) prose(leadInk ink, lead string, textInk ink, text string, indent int) {
	p.wrap(leadInk, lead, textInk, strings.Split(text, " "), " ", indent)
}

// table aligns rows: the first column to the left, the others to the right.
// The first row is the heading.
func (p *page) table(rows [][]string) {
	widths := make([]int, len(rows[0]))
	for _, row := range rows {
		for i, cell := range row {
			widths[i] = max(widths[i], width(cell))
		}
	}
	for r, row := range rows {
		cells := []string{pad(row[0], widths[0])}
		for i, cell := range row[1:] {
			cells = append(cells, strings.Repeat(" ", widths[i+1]-width(cell))+cell)
		}
		line := strings.Join(cells, "  ")
		if r == 0 {
			p.paint(faint, line)
		} else {
			p.paint(plain, line)
		}
		p.newline()
	}
}

func width(text string) int { return utf8.RuneCountInString(report.Printable(text)) }

func pad(text string, columns int) string {
	return text + strings.Repeat(" ", max(columns-width(text), 0))
}
