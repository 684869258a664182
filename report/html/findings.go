package html

import "github.com/jvmadvise/jvmadvise/report"

// A finding is a report's, with its place on the page.
type finding struct {
	report.Finding
	// Number counts from 1, in the report's order.
	Number int
	// Open is set for one that shows its details from the start.
	Open    bool
	Changes string
	Cause   *finding
	Links   []link
	// Drawn lists the charts and flame graphs that show it.
	Drawn []anchor
}

// A link leads to a finding in another layer.
type link struct {
	Role string
	To   *finding
}

type findingList struct {
	all           []*finding
	byFingerprint map[string]*finding
}

func numberFindings(r *report.Report) findingList {
	list := findingList{byFingerprint: map[string]*finding{}}
	for i, f := range r.Findings {
		numbered := &finding{Finding: f, Number: i + 1, Changes: r.DescribeChanges(f)}
		list.all, list.byFingerprint[f.Fingerprint] = append(list.all, numbered), numbered
	}
	for _, f := range list.all {
		if f.CausedBy != nil {
			f.Cause = list.byFingerprint[*f.CausedBy]
		}
		for _, related := range f.Related {
			if to := list.byFingerprint[related.Fingerprint]; to != nil {
				f.Links = append(f.Links, link{related.Role(), to})
			}
		}
	}
	return list
}

// A group is the listed findings of one rule.
type group struct {
	report.Rule
	Listed []*finding
	// Severity is the gravest of them, and Problem is set if any is open.
	Severity report.Severity
	Problem  bool
}

// groupByRule orders the rules by their best findings.
func groupByRule(r *report.Report, findings findingList) []*group {
	byID := map[string]*group{}
	for _, rule := range r.Rules {
		byID[rule.ID] = &group{Rule: rule}
	}
	var groups []*group
	for _, f := range findings.all {
		g := byID[f.Rule]
		if len(g.Listed) == 0 {
			groups = append(groups, g)
		}
		g.Listed, g.Severity, g.Problem = append(g.Listed, f), max(g.Severity, f.Severity), g.Problem || f.Open
	}
	for _, g := range groups {
		g.Listed[0].Open = true
	}
	return groups
}
