package advisor

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/jvmadvise/jvmadvise/advisor/facts"
	"github.com/jvmadvise/jvmadvise/diag"
	"github.com/jvmadvise/jvmadvise/report"
	"github.com/jvmadvise/jvmadvise/rules"
	"github.com/jvmadvise/jvmadvise/units"
)

// byMerit puts graver findings first, then measured before suspected ones.
func byMerit(a, b *finding) int {
	return cmp.Or(cmp.Compare(b.Severity, a.Severity), cmp.Compare(b.Confidence, a.Confidence), cmp.Compare(b.Score, a.Score))
}

// Report lists at most so many findings of each rule; 0 lists all.
func (a *Analysis) Report(maxFindings int) *report.Report {
	totals, described := a.report.Totals, map[*rules.Rule]*report.Rule{}
	var listed []*finding
	for _, f := range a.findings {
		totals.Count(f.Severity)
		rule := described[f.Rule]
		if rule == nil {
			rule = describe(f.Rule)
			described[f.Rule] = rule
		}
		rule.Findings++
		if f.Severity < a.options.MinSeverity || maxFindings > 0 && rule.Findings-rule.Omitted > maxFindings {
			rule.Omitted++
			totals.Omitted++
		} else {
			listed = append(listed, f)
		}
	}
	for _, f := range listed {
		a.render(f)
	}

	r := a.report
	r.Totals, r.Findings, r.Rules = totals, arrange(listed), []report.Rule{}
	for _, rule := range a.rules {
		if described[rule] != nil {
			r.Rules = append(r.Rules, *described[rule])
		}
	}
	r.NotEvaluated, r.Failures, r.Diagnostics = orEmpty(r.NotEvaluated), orEmpty(r.Failures), orEmpty(r.Diagnostics)
	r.Verdict = verdictOf(&r)
	return &r
}

func orEmpty[T any](list []T) []T { return append([]T{}, list...) }

func describe(rule *rules.Rule) *report.Rule {
	s := rule.Spec
	return &report.Rule{ID: rule.ID, Title: cmp.Or(s.Title.Value, rule.ID), Tags: s.Tags.Values(), Why: s.Why.Value, IgnoreWhen: s.IgnoreWhen.Value}
}

// render gives a finding its words and its place.
func (a *Analysis) render(f *finding) {
	if f.rendered != nil {
		return
	}
	words, err := f.Words()
	if err != nil {
		a.fail(f.Rule, f.Item, err)
	}
	located, ok := words.At.(facts.Located)
	if !ok {
		located = f.Item
	}
	f.rendered = &report.Finding{
		Rule: f.Rule.ID, Severity: f.Severity, Confidence: f.Confidence, Score: f.Score,
		Group: words.Group, Tags: f.Rule.Spec.Tags.Values(),
		Message: cmp.Or(words.Message, f.Rule.ID), Evidence: append(words.Evidence, f.evidence...), Fix: words.Fix,
		Fingerprint: f.site + ":" + strconv.Itoa(f.ordinal), Location: located.Location(),
	}
	a.sources.Resolve(&f.rendered.Location)
	if ofRun, ok := f.Item.(facts.OfRun); ok && ofRun.RunIndex() >= 0 {
		f.rendered.Run = new(ofRun.RunIndex())
	}
}

// verdictOf sums a report up. It calls nothing clean that was not read or judged.
func verdictOf(r *report.Report) string {
	switch {
	case len(r.Failures) > 0:
		return units.Plural(len(r.Failures), "rule") + " failed, so this report is incomplete."
	case r.Totals.Reach(report.Warning) && len(r.Findings) > 0:
		return headline(r.Findings[0].Message)
	case r.Totals.Reach(report.Warning):
		return units.Plural(r.Totals.Warnings, "warning") + ", and no errors."
	}
	verdict := "No problems found"
	if r.Totals.Baselined > 0 {
		verdict = "No new problems found"
	}
	switch {
	case slices.ContainsFunc(r.Diagnostics, func(d diag.Diagnostic) bool { return d.Skipped > 0 }):
		return verdict + " in what could be read, but some input was skipped."
	case slices.ContainsFunc(r.Runs, func(run report.Run) bool { return len(run.Files) > 0 && run.Pauses.Count == nil }):
		return verdict + ", but a log shows no GC pauses, so they were not judged."
	}
	return verdict + "."
}

// headline makes a sentence of a message, unless it starts with a name from code.
func headline(message string) string {
	word, _, _ := strings.Cut(message, " ")
	if strings.Trim(word, "abcdefghijklmnopqrstuvwxyz-") == "" {
		message = strings.ToUpper(message[:1]) + message[1:]
	}
	return strings.TrimSuffix(message, ".") + "."
}
