package text

import (
	"io"
	"slices"
	"strings"

	"github.com/jvmadvise/jvmadvise/report"
	"github.com/jvmadvise/jvmadvise/units"
)

var outcomeInks = map[report.Outcome]ink{report.Better: green, report.Worse: red, report.Unclear: faint}

// WriteComparison writes what changed between two scans.
func WriteComparison(w io.Writer, c *report.Comparison, style Style) error {
	p := newPage(style)
	p.prose(plain, "", bold, c.Verdict, 0)
	p.gap()
	p.rows([]report.Row{{Label: "before", Phrases: c.Before.DescribeSide()}, {Label: "after", Phrases: c.After.DescribeSide()}})
	p.gap()
	p.figures(c.Figures)
	p.gap()
	p.changedFindings(green, "went", c.Went)
	p.changedFindings(red, "came", c.Came)
	if c.Stayed > 0 {
		p.prose(faint, "", faint, units.Plural(c.Stayed, "finding")+" stayed; jvmadvise scan lists them.", 0)
	}
	p.gap()
	for _, note := range c.Notes {
		p.prose(faint, "note: ", plain, note, 2)
	}
	for _, side := range []*report.Report{c.Before, c.After} {
		p.gaps(&report.Report{Failures: side.Failures, Diagnostics: side.Diagnostics})
	}
	_, err := io.WriteString(w, strings.TrimRight(p.out.String(), "\n")+"\n")
	return err
}

func (p *page) figures(figures []report.Figure) {
	figures = slices.DeleteFunc(slices.Clone(figures), report.Figure.IsAbsent)
	if len(figures) == 0 {
		return
	}
	rows := [][]string{{"", "before", "after", "change"}}
	for _, f := range figures {
		rows = append(rows, []string{f.Label, f.Show(f.Before), f.Show(f.After), f.DescribeChange()})
	}
	aligned := newPage(Style{})
	aligned.table(rows)
	lines := strings.Split(aligned.out.String(), "\n")
	p.paint(faint, lines[0])
	p.newline()
	for i, f := range figures {
		if outcome := f.Outcome.Describe(); outcome == "" {
			p.paint(plain, strings.TrimRight(lines[i+1], " "))
		} else {
			p.paint(plain, lines[i+1]+"  ")
			p.paint(outcomeInks[f.Outcome], outcome)
		}
		p.newline()
	}
}

func (p *page) changedFindings(with ink, verb string, findings []report.Finding) {
	const most = 2 * few
	for i, f := range findings {
		if i == most && !p.Verbose {
			p.prose(with, verb+"  ", faint, units.Count(len(findings)-most)+" more; --verbose lists them", 0)
			break
		}
		text := f.Severity.String() + "[" + f.Rule + "]: " + f.Message
		if f.Location.Class != "" {
			text += " (" + f.Location.Brief() + ")"
		}
		p.prose(with, verb+"  ", plain, text, len(verb)+2)
	}
}
