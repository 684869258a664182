package advisor

import (
	"slices"
	"strings"

	"github.com/jvmadvise/jvmadvise/diag"
	"github.com/jvmadvise/jvmadvise/report"
	"github.com/jvmadvise/jvmadvise/units"
)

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
