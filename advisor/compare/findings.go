package compare

import (
	"cmp"
	"slices"
	"strings"

	"github.com/jvmadvise/jvmadvise/report"
)

// key tells a finding from others whatever run it is in, and however many
// times it is there: a fingerprint without its ordinal.
func key(f report.Finding) string {
	site, _, _ := strings.Cut(f.Fingerprint, ":")
	if f.Run == nil {
		return f.Fingerprint
	}
	return site
}

func keys(r *report.Report) map[string]bool {
	all := map[string]bool{}
	for _, f := range r.Findings {
		all[key(f)] = true
	}
	return all
}

// onlyIn lists the findings of one report that the other could have had, and lacks.
func onlyIn(one, other *report.Report) []report.Finding {
	only, seen := []report.Finding{}, keys(other)
	for _, f := range one.Findings {
		unjudged := slices.ContainsFunc(other.NotEvaluated, func(n report.NotEvaluated) bool { return slices.Contains(n.Rules, f.Rule) })
		if !seen[key(f)] && !unjudged {
			only, seen[key(f)] = append(only, f), true
		}
	}
	slices.SortStableFunc(only, func(a, b report.Finding) int { return cmp.Compare(b.Severity, a.Severity) })
	return only
}

func countShared(before, after *report.Report) int {
	shared, later := 0, keys(after)
	for k := range keys(before) {
		if later[k] {
			shared++
		}
	}
	return shared
}
