package report

import (
	"slices"
	"strings"
)

// ChangesFor returns the parts of its run's plan that answer a finding. A plan
// names only rules, so one of a rule's several findings in a run gets none.
func (r *Report) ChangesFor(f Finding) (add, remove []string) {
	if f.Run == nil || slices.ContainsFunc(r.Findings, func(other Finding) bool {
		return other.Run != nil && *other.Run == *f.Run && other.Rule == f.Rule && other.Fingerprint != f.Fingerprint
	}) {
		return nil, nil
	}
	for _, change := range r.Runs[*f.Run].Plan.Changes {
		if slices.Contains(change.Rules, f.Rule) {
			add, remove = append(add, change.Add...), append(remove, change.Remove...)
		}
	}
	return add, remove
}

// DescribeChanges words ChangesFor: "add -Xmx6g; remove -Xmx4g", or nothing.
func (r *Report) DescribeChanges(f Finding) string {
	var parts []string
	add, remove := r.ChangesFor(f)
	if len(add) > 0 {
		parts = append(parts, "add "+strings.Join(add, " "))
	}
	if len(remove) > 0 {
		parts = append(parts, "remove "+strings.Join(remove, " "))
	}
	return strings.Join(parts, "; ")
}

// Details words all that follows a finding's message, for formats that have
// one text for it: the evidence, the fix and the option changes.
func (r *Report) Details(f Finding) []string {
	var details []string
	for _, evidence := range f.Evidence {
		details = append(details, "Evidence: "+evidence)
	}
	if f.Fix != "" {
		details = append(details, "Fix: "+f.Fix)
	}
	if changes := r.DescribeChanges(f); changes != "" {
		details = append(details, "Options: "+changes)
	}
	return details
}

// Role says what the related finding is to the one that holds it.
func (r Related) Role() string {
	if r.Cause {
		return "possible cause"
	}
	return "may explain"
}
