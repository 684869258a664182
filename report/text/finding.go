package text

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/jvmadvise/jvmadvise/report"
	"github.com/jvmadvise/jvmadvise/units"
)

func (p *page) problem(r *report.Report, f report.Fold) {
	p.prose(severityInks[f.Severity], fmt.Sprintf("%s[%s]: ", f.Severity, f.Rule), bold, f.Message, 2)
	margin := p.location(f.Location)
	detail := func(label, text string) {
		if text != "" {
			p.prose(gutter, margin+" = "+label+": ", plain, text, len(margin)+3)
		}
	}
	for _, evidence := range f.Evidence {
		detail("evidence", evidence)
	}
	for _, related := range f.Related {
		detail(related.Role(), related.Rule+" at "+related.Location.Brief())
	}
	if f.Cause != nil {
		detail("symptom of", f.Cause.Rule+", above")
	} else {
		detail("fix", f.Fix)
	}
	if len(f.Also) == 0 {
		detail("options", r.DescribeChanges(f.Finding))
	}
	var places []string
	for _, repeat := range f.Also {
		places = append(places, repeat.Location.Brief())
	}
	detail("also", strings.Join(p.some(places, f.Omitted), ", "))
}

// location shows the place and its excerpt, and returns the margin that the
// line numbers need.
func (p *page) location(at report.Location) (margin string) {
	margin = "  "
	if at.Class != "" && len(at.Excerpt) > 0 {
		margin = pad(margin, len(strconv.Itoa(at.Line)))
	}
	if at.File == "" {
		return margin
	}
	words := []string{at.Place()}
	if at.Class != "" {
		words = append(words, "in "+at.Member())
	}
	if at.TimeMS != nil {
		words = append(words, "(at "+report.Milliseconds(*at.TimeMS)+")")
	}
	p.wrap(gutter, margin+"--> ", plain, words, " ", len(margin)+4)
	for _, line := range at.Snippet() {
		if at.Class == "" {
			p.record(margin, line.Text)
			continue
		}
		p.paint(gutter, fmt.Sprintf("%*d | ", len(margin), line.Number))
		p.paint(plain, report.Shorten(line.Text, p.Width-len(margin)-3))
		p.newline()
	}
	return margin
}

// record shows a GC record on a few lines.
func (p *page) record(margin, text string) {
	const lines = 3
	room := p.Width - len(margin) - 3
	for _, line := range fill(strings.Fields(report.Shorten(text, lines*room)), " ", room, room) {
		p.paint(gutter, margin+" | ")
		p.paint(plain, line)
		p.newline()
	}
}

// notes gives each rule one line: its best site, and how many more there are.
// The messages line up only if none then has to be cut.
func (p *page) notes(notes []report.Fold) {
	const leastMessage = 24
	room := func(f report.Fold, column int) int {
		return max(p.Width-width("note  "+pad(f.Rule, column)+"  "+noteTail(f)), leastMessage)
	}
	column := 0
	for _, f := range notes {
		column = max(column, width(f.Rule))
	}
	if slices.ContainsFunc(notes, func(f report.Fold) bool { return width(f.Message) > room(f, column) }) {
		column = 0
	}
	for _, f := range notes {
		message := f.Message
		if most := room(f, column); width(message) > most {
			message = report.Shorten(strings.TrimRight(fill(strings.Fields(message), " ", most-1, 0)[0], ",;")+"…", most)
		}
		p.paint(severityInks[report.Note], "note  ")
		p.paint(bold, pad(f.Rule, column)+"  ")
		p.paint(plain, message)
		p.paint(faint, noteTail(f))
		p.newline()
	}
}

func noteTail(f report.Fold) (tail string) {
	if f.Location.Class != "" {
		tail = "  " + f.Location.Brief()
	}
	if f.More() > 0 {
		tail += " +" + units.Count(f.More())
	}
	return tail
}
