package text

import (
	"io"

	"github.com/jvmadvise/jvmadvise/report"
	"github.com/jvmadvise/jvmadvise/units"
)

// WriteAnswer writes the result of a query.
func WriteAnswer(w io.Writer, a *report.Answer, style Style) error {
	p := newPage(style)
	for _, match := range a.Matches {
		margin := p.location(match.Location)
		for _, fact := range match.Facts {
			p.paint(gutter, margin+" "+fact.Name+" = ")
			p.paint(plain, fact.Value)
			p.newline()
		}
		p.gap()
	}
	p.gaps(&report.Report{NotEvaluated: a.NotEvaluated, Diagnostics: a.Diagnostics})
	total := units.Plural(a.Total, "match") + " on " + a.Subject
	if len(a.Matches) < a.Total {
		total += ", " + units.Count(len(a.Matches)) + " shown; --max-findings 0 shows all"
	}
	p.prose(plain, "", plain, total+".", 0)
	return p.writeTo(w)
}
