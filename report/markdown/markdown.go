// Package markdown writes reports as GitHub-flavoured Markdown, for a step
// summary or a comment.
package markdown

import (
	"fmt"
	"io"
	"path/filepath"
	"strings"

	"github.com/jvmadvise/jvmadvise/report"
	"github.com/jvmadvise/jvmadvise/units"
)

const (
	// maxBytes leaves room under the 1 MiB that a step summary may have.
	maxBytes = 900_000
	// maxText bounds one piece of text, and few the items of a list.
	maxText = 2000
	few     = 10
)

// A page takes whole blocks until it is full.
type page struct {
	strings.Builder
	dropped int
}

func (p *page) block(lines ...string) {
	text := strings.Join(lines, "\n") + "\n\n"
	if p.Len()+len(text) > maxBytes {
		p.dropped++
		return
	}
	p.WriteString(text)
}

// Write writes a report.
func Write(w io.Writer, r *report.Report) error {
	var p page
	p.block("## jvmadvise")
	p.block("**" + escape(r.Verdict) + "** " + r.Totals.Describe() + ".")
	if len(r.Code.Inputs) > 0 {
		p.block(code(filepath.Base(r.Code.Name())) + ": " + r.Code.Describe() + ".")
	}
	if len(r.Runs) > 0 {
		p.block(runs(r)...)
	}
	if lines := profiles(r); len(lines) > 0 {
		p.block(lines...)
	}
	problems, notes := r.Fold(false)
	for _, fold := range problems {
		p.block(problem(r, fold)...)
	}
	for _, shared := range r.Plans() {
		p.block(plan(shared)...)
	}
	if len(notes) > 0 {
		p.block(noteTable(notes)...)
	}
	if lines := gaps(r); len(lines) > 0 {
		p.block(append([]string{"### Not covered", ""}, lines...)...)
	}
	if p.dropped > 0 {
		fmt.Fprintf(&p, "%s left out for size.\n", units.Plural(p.dropped, "section"))
	}
	_, err := io.WriteString(w, strings.TrimRight(p.String(), "\n")+"\n")
	return err
}

func row(cells ...string) string { return "| " + strings.Join(cells, " | ") + " |" }

func runs(r *report.Report) []string {
	lines := []string{row(report.RunColumns...), "|:--" + strings.Repeat("|--:", len(report.RunColumns)-1) + "|"}
	for _, cells := range r.RunRows() {
		cells[0] = escape(cells[0])
		lines = append(lines, row(cells...))
	}
	return lines
}

func profiles(r *report.Report) (lines []string) {
	for _, row := range r.ProfileRows() {
		if len(row.Phrases) > 0 {
			lines = append(lines, "- **"+escape(row.Label)+":** "+escape(strings.Join(row.Phrases, ", ")))
		}
	}
	return lines
}

func place(at report.Location) string {
	at.File = at.PublicPath()
	return at.Place()
}

func problem(r *report.Report, f report.Fold) []string {
	lines := []string{fmt.Sprintf("### %s: %s", f.Severity, escape(f.Message)), "", code(f.Rule) + " at " + code(place(f.Location)), ""}
	if len(f.Location.Excerpt) > 0 {
		var excerpt []string
		for _, line := range f.Location.Excerpt {
			excerpt = append(excerpt, strings.ReplaceAll(line.Text, "\t", "    "))
		}
		lines = append(append(lines, fenced("", excerpt)...), "")
	}
	for _, detail := range r.Details(f.Finding) {
		lines = append(lines, "- "+escape(detail))
	}
	if f.Cause != nil {
		lines = append(lines, "- A symptom of "+code(f.Cause.Rule))
	}
	for _, related := range f.Related {
		lines = append(lines, fmt.Sprintf("- %s at %s (%s)", code(related.Rule), code(place(related.Location)), related.Role()))
	}
	var also []string
	for _, repeat := range f.Also[:min(len(f.Also), few)] {
		also = append(also, code(repeat.Location.Brief()))
	}
	if more := f.More() - len(also); more > 0 {
		also = append(also, units.Count(more)+" more")
	}
	if len(also) > 0 {
		lines = append(lines, "- Also: "+strings.Join(also, ", "))
	}
	return lines
}

func plan(plan report.SharedPlan) []string {
	name := code(plan.Runs[0])
	if len(plan.Runs) > 1 {
		name += " and " + units.Plural(len(plan.Runs)-1, "other run")
	}
	lines := []string{"### Plan for " + name}
	var diff []string
	for _, option := range plan.Remove {
		diff = append(diff, "- "+option)
	}
	for _, option := range plan.Add {
		diff = append(diff, "+ "+option)
	}
	if len(diff) > 0 {
		lines = append(append(lines, ""), fenced("diff", diff)...)
	}
	for _, note := range plan.Notes {
		lines = append(lines, "", escape(note))
	}
	return lines
}

func noteTable(notes []report.Fold) []string {
	lines := []string{"### Notes", "", row("rule", "best site", "at", "more"), "|:--|:--|:--|--:|"}
	for _, f := range notes {
		lines = append(lines, row(code(f.Rule), escape(f.Message), escape(f.Location.Brief()), units.Count(f.More())))
	}
	return lines
}

func gaps(r *report.Report) []string {
	var lines []string
	for _, failure := range r.Failures {
		lines = append(lines, "- **The rule "+code(failure.Rule)+" failed:** "+escape(failure.Message))
	}
	for _, d := range r.Diagnostics[:min(len(r.Diagnostics), few)] {
		lines = append(lines, "- "+escape(d.String()))
	}
	if more := len(r.Diagnostics) - few; more > 0 {
		lines = append(lines, "- "+units.Count(more)+" more like these")
	}
	for _, lack := range r.Supplies() {
		lines = append(lines, "- Not evaluated: "+escape(strings.Join(lack.Rules, ", ")+"; "+lack.Supply))
	}
	return lines
}
