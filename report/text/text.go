// Package text writes reports for the terminal: the verdict, what was read,
// each problem with its evidence and fix, the plan, and one line for each rule
// with notes.
package text

import (
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"github.com/jvmadvise/jvmadvise/report"
	"github.com/jvmadvise/jvmadvise/units"
)

// few is how many repeats, diagnostics or names are shown before the rest are counted.
const few = 5

// Write writes a report.
func Write(w io.Writer, r *report.Report, style Style) error {
	p := newPage(style)
	p.prose(plain, "", bold, r.Verdict, 0)
	p.gap()
	p.inputs(r)
	problems, notes := r.Fold(style.Verbose)
	for _, fold := range problems {
		p.gap()
		p.problem(r, fold)
	}
	for _, plan := range r.Plans() {
		p.gap()
		p.plan(plan)
	}
	p.gap()
	p.notes(notes)
	p.gap()
	p.gaps(r)
	p.gap()
	p.closing(r, problems, notes)
	return p.writeTo(w)
}

func (p *page) inputs(r *report.Report) {
	var rows []report.Row
	if len(r.Code.Inputs) > 0 {
		rows = append(rows, report.Row{Label: filepath.Base(r.Code.Name()), Phrases: []string{r.Code.Describe()}})
	}
	if len(r.Runs) == 1 {
		run := r.Runs[0]
		rows = append(rows,
			report.Row{Label: r.RunNames()[0], Phrases: run.Describe()},
			report.Row{Label: "pauses", Phrases: run.DescribePauses()},
			report.Row{Label: "stops", Phrases: run.DescribeSafepoints()},
			report.Row{Label: "heap", Phrases: run.DescribeHeap()})
		rows = append(rows, sparkRows(r.Drawings.Sparks)...)
	}
	p.rows(append(rows, r.ProfileRows()...))
	if len(r.Runs) > 1 {
		p.gap()
		p.table(append([][]string{report.RunColumns}, r.RunRows()...))
	}
}

// rows aligns the phrases after the labels. A long label does not move the others.
func (p *page) rows(rows []report.Row) {
	const longLabel = 14
	column := 0
	for _, r := range rows {
		if width(r.Label) <= longLabel && len(r.Phrases) > 0 {
			column = max(column, width(r.Label))
		}
	}
	for _, r := range rows {
		if len(r.Phrases) > 0 {
			p.wrap(faint, pad(r.Label, column)+"  ", plain, r.Phrases, ", ", column+2)
		}
	}
}

func (p *page) plan(plan report.SharedPlan) {
	p.wrap(bold, "plan for ", bold, p.some(plan.Runs, 0), ", ", 2)
	const indent = len("  remove  ")
	if len(plan.Add) > 0 {
		p.wrap(plain, "  add     ", green, []string{strings.Join(plan.Add, " ")}, "", indent)
	}
	if len(plan.Remove) > 0 {
		p.wrap(plain, "  remove  ", red, []string{strings.Join(plan.Remove, " ")}, "", indent)
	}
	for _, note := range plan.Notes {
		p.prose(plain, "  note    ", plain, note, indent)
	}
}

// some shortens a list of names, and counts the rest with those already left out.
func (p *page) some(names []string, leftOut int) []string {
	if !p.Verbose && len(names) > few {
		names, leftOut = names[:few:few], leftOut+len(names)-few
	}
	if leftOut > 0 {
		names = append(names, units.Count(leftOut)+" more")
	}
	return names
}

// gaps tells what the report could not cover.
func (p *page) gaps(r *report.Report) {
	for _, failure := range r.Failures {
		p.prose(severityInks[report.Error], "rule "+failure.Rule+" failed: ", plain, failure.Message, 2)
	}
	for i, d := range r.Diagnostics {
		if i == few && !p.Verbose {
			p.prose(faint, "", faint, fmt.Sprintf("and %s more like these; --verbose lists them", units.Count(len(r.Diagnostics)-few)), 2)
			break
		}
		if d.Skipped > 0 {
			p.prose(severityInks[report.Warning], "skipped: ", plain, d.String(), 2)
		} else {
			p.prose(faint, "remark: ", plain, d.String(), 2)
		}
	}
	for _, lack := range r.Supplies() {
		rules := units.Plural(len(lack.Rules), "rule")
		if p.Verbose || len(lack.Rules) <= 2 {
			rules = strings.Join(lack.Rules, ", ")
		}
		p.prose(faint, "not evaluated: ", faint, rules+"; "+lack.Supply, 2)
	}
}

func (p *page) closing(r *report.Report, problems, notes []report.Fold) {
	totals := r.Totals.Describe() + "."
	uncounted := r.Totals.Omitted
	for _, fold := range slices.Concat(problems, notes) {
		uncounted -= fold.Omitted
	}
	if uncounted > 0 || r.Totals.Omitted > 0 && p.Verbose {
		totals += fmt.Sprintf(" %s not listed; see --max-findings and --min-severity.", units.Count(r.Totals.Omitted))
	}
	p.prose(plain, "", plain, totals, 0)
	switch {
	case len(problems) > 0:
		p.prose(faint, "Next: ", plain, "jvmadvise explain "+problems[0].Rule, 2)
	case len(notes) > 0:
		p.prose(faint, "Next: ", plain, "add --rule "+notes[0].Rule+" to see that rule's notes in full", 2)
	}
}
