package advisor

import (
	"cmp"

	"github.com/jvmadvise/jvmadvise/report"
	"github.com/jvmadvise/jvmadvise/rules"
)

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
