package advisor

import (
	"cmp"
	"slices"

	"github.com/jvmadvise/jvmadvise/report"
	"github.com/jvmadvise/jvmadvise/rules"
)

// Report lists the best findings of each rule, at most so many; 0 lists all.
func (a *Analysis) Report(maxFindings int) *report.Report {
	return a.assemble(maxFindings, func(*finding) string { return "" })
}

// Digest is Report for people: where a rule has too many findings, its groups take turns.
func (a *Analysis) Digest(maxFindings int) *report.Report {
	return a.assemble(maxFindings, (*finding).Group)
}

func (a *Analysis) assemble(maxFindings int, groupOf func(*finding) string) *report.Report {
	totals, byRule := a.report.Totals, map[*rules.Rule][]*finding{}
	for _, f := range a.findings {
		totals.Count(f.Severity)
		byRule[f.Rule] = append(byRule[f.Rule], f)
	}
	described, kept := []report.Rule{}, map[*finding]bool{}
	for _, rule := range a.rules {
		if found := byRule[rule]; found != nil {
			listed, omitted := a.cut(found, maxFindings, groupOf)
			for _, f := range listed {
				kept[f] = true
			}
			described = append(described, describe(rule, len(found), len(found)-len(listed), omitted))
		}
	}
	listed := slices.DeleteFunc(slices.Clone(a.findings), func(f *finding) bool { return !kept[f] })
	totals.Omitted = len(a.findings) - len(listed)
	for _, f := range listed {
		a.render(f)
	}

	r := a.report
	r.Totals, r.Findings, r.Rules = totals, arrange(listed), described
	r.NotEvaluated, r.Failures, r.Diagnostics = orEmpty(r.NotEvaluated), orEmpty(r.Failures), orEmpty(r.Diagnostics)
	r.Verdict = verdictOf(&r)
	return &r
}

// cut picks those of one rule's findings to list, and counts the rest by group.
func (a *Analysis) cut(found []*finding, most int, groupOf func(*finding) string) (listed []*finding, omitted map[string]int) {
	groups, omitted := make(map[*finding]string, len(found)), map[string]int{}
	for _, f := range found {
		groups[f] = groupOf(f)
		omitted[groups[f]]++
		if f.Severity >= a.options.MinSeverity {
			listed = append(listed, f)
		}
	}
	listed = report.TakeTurns(listed, cmp.Or(max(most, 0), len(listed)), func(f *finding) (report.Severity, string) { return f.Severity, groups[f] })
	for _, f := range listed {
		omitted[groups[f]]--
	}
	return listed, omitted
}

func orEmpty[T any](list []T) []T { return append([]T{}, list...) }

func describe(rule *rules.Rule, findings, omitted int, byGroup map[string]int) report.Rule {
	s := rule.Spec
	return report.Rule{
		ID: rule.ID, Title: cmp.Or(s.Title.Value, rule.ID), Tags: s.Tags.Values(), Why: s.Why.Value, IgnoreWhen: s.IgnoreWhen.Value,
		Findings: findings, Omitted: omitted, OmittedByGroup: byGroup,
	}
}
