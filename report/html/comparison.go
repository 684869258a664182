package html

import (
	"slices"

	"github.com/jvmadvise/jvmadvise/report"
)

// A comparisonPage is a comparison, arranged for the template "compare".
type comparisonPage struct {
	*report.Comparison
	// Panel is nil unless both sides have a timeline.
	Panel *panel
}

func newComparisonPage(c *report.Comparison) *comparisonPage {
	p := &comparisonPage{Comparison: c}
	if len(c.Before.Drawings.Timelines) > 0 && len(c.After.Drawings.Timelines) > 0 {
		p.Panel = &panel{Timeline: report.Overlay(c.Before.Drawings.Timelines[0], c.After.Drawings.Timelines[0])}
		if len(c.Before.Runs)+len(c.After.Runs) > 2 {
			p.Panel.Name = "The first run of each side"
		}
	}
	return p
}

// Mood is the class that colours an outcome.
func (*comparisonPage) Mood(o report.Outcome) string {
	switch o {
	case report.Better:
		return "good"
	case report.Worse:
		return "error"
	}
	return "muted"
}

func (p *comparisonPage) HasGaps() bool {
	return len(p.Notes)+len(p.Before.Failures)+len(p.Before.Diagnostics)+len(p.After.Failures)+len(p.After.Diagnostics) > 0
}

func (p *comparisonPage) Sections() []anchor {
	return slices.Concat(section(p.Panel != nil && len(p.Panel.Charts) > 0, "timeline", "Timeline"), section(p.HasGaps(), "gaps", "Limits"))
}

func (p *comparisonPage) Inputs() []entry {
	return []entry{{"before", list(p.Before.DescribeSide())}, {"after", list(p.After.DescribeSide())}}
}

func (p *comparisonPage) Rows() []report.Figure {
	return slices.DeleteFunc(slices.Clone(p.Figures), report.Figure.IsAbsent)
}

// A change is the findings that only one side has.
type change struct {
	Title    string
	Findings []report.Finding
}

func (p *comparisonPage) Changes() []change {
	changes := []change{{"Findings that came", p.Came}, {"Findings that went", p.Went}}
	return slices.DeleteFunc(changes, func(c change) bool { return len(c.Findings) == 0 })
}
