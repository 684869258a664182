package html

import (
	"path/filepath"
	"slices"
	"strings"

	"github.com/jvmadvise/jvmadvise/report"
	"github.com/jvmadvise/jvmadvise/units"
)

// mostHeadlines is how many problems the top of the page has room for.
const mostHeadlines = 5

// A scanPage is a report, arranged for the template "scan".
type scanPage struct {
	*report.Report
	Headlines    []headline
	MoreProblems int
	Groups       []*group
	Panels       []panel
	Flames       []flame
}

// An entry is a name and what to say of it.
type entry struct{ Name, Value string }

// An anchor is a link to an element of the page.
type anchor struct{ ID, Name string }

// A headline is a problem, and the number of its repeats.
type headline struct {
	*finding
	More int
}

func newScanPage(r *report.Report) *scanPage {
	findings := numberFindings(r)
	p := &scanPage{Report: r, Panels: panelsOf(r, findings), Flames: flamesOf(r, findings)}
	problems, _ := r.Fold(false)
	for _, fold := range problems {
		f := findings.byFingerprint[fold.Fingerprint]
		f.Open = true
		if len(p.Headlines) < mostHeadlines {
			p.Headlines = append(p.Headlines, headline{f, fold.More()})
		}
	}
	p.MoreProblems = len(problems) - len(p.Headlines)
	p.Groups = groupByRule(r, findings)
	return p
}

// Mood is the class that colours the totals.
func (p *scanPage) Mood() string {
	switch {
	case p.Totals.Errors > 0 || len(p.Failures) > 0:
		return "error"
	case p.Totals.Warnings > 0:
		return "warning"
	}
	return "muted"
}

func (p *scanPage) HasGaps() bool { return len(p.Failures)+len(p.Diagnostics)+len(p.NotEvaluated) > 0 }

func (p *scanPage) Sections() []anchor {
	return slices.Concat(
		section(len(p.Panels) > 0, "timeline", "Timeline"),
		section(len(p.Flames) > 0, "profile", "Profile"),
		section(len(p.Groups) > 0, "findings", "Findings"),
		section(p.HasGaps(), "gaps", "Not covered"))
}

func section(present bool, id, name string) []anchor {
	if !present {
		return nil
	}
	return []anchor{{id, name}}
}

// Inputs says what was read. Several runs have a table of their own.
func (p *scanPage) Inputs() []entry {
	var inputs []entry
	if len(p.Code.Inputs) > 0 {
		inputs = append(inputs, entry{filepath.Base(p.Code.Name()), p.Code.Describe()})
	}
	if len(p.Runs) > 1 {
		return append(inputs, entry{Name: units.Plural(len(p.Runs), "run")})
	}
	for i, name := range p.RunNames() {
		inputs = append(inputs, entry{name, list(p.Runs[i].Describe())})
	}
	for _, profile := range p.Profiles {
		if n := len(inputs); n > 0 && inputs[n-1].Name == profile.Name() {
			inputs[n-1].Value = list(append([]string{inputs[n-1].Value}, profile.Describe()...))
		} else {
			inputs = append(inputs, entry{profile.Name(), list(profile.Describe())})
		}
	}
	return inputs
}

func list(phrases []string) string { return strings.Join(phrases, ", ") }

// A plan is a report's, with the names of its runs.
type plan struct {
	report.Plan
	For string
}

func (p *scanPage) Plans() []plan {
	var plans []plan
	for _, shared := range p.Report.Plans() {
		name := shared.Runs[0]
		if others := len(shared.Runs) - 1; others > 0 {
			name += " and " + units.Plural(others, "other run")
		}
		plans = append(plans, plan{shared.Plan, name})
	}
	return plans
}

// FirstPanel is the panel to show at first: that of the gravest finding in a run.
func (p *scanPage) FirstPanel() int {
	for _, f := range p.Findings {
		if i := slices.IndexFunc(p.Panels, func(panel panel) bool { return panel.shows(f) }); i >= 0 {
			return i
		}
	}
	return 0
}

// Severities lists those that the findings have, with their counts.
func (p *scanPage) Severities() []entry {
	var counts [report.Error + 1]int
	for _, f := range p.Findings {
		counts[f.Severity]++
	}
	var present []entry
	for severity := report.Error; severity >= report.Note; severity-- {
		if count := counts[severity]; count > 0 {
			present = append(present, entry{severity.String(), units.Plural(count, severity.String())})
		}
	}
	return present
}
