// Package compare says what changed between two scans, and whether the change
// is more than noise.
//
// Figures are rates, shares and percentiles, so that runs of different length
// compare. Their noise is estimated from the scatter between the runs of a
// side, or with fewer than three, between sections of a run. The latter cannot
// show noise that lasts a whole run. Where a log shows a busier machine or
// another load, that is allowed for; the tolerance has to cover the rest.
package compare

import (
	"fmt"
	"slices"
	"strings"

	"github.com/jvmadvise/jvmadvise/advisor/facts"
	"github.com/jvmadvise/jvmadvise/gclog/stats"
	"github.com/jvmadvise/jvmadvise/report"
	"github.com/jvmadvise/jvmadvise/units"
)

// DefaultTolerance is the relative change that counts as none.
const DefaultTolerance = 0.25

// A Side is one of the two scans. Its report must list all its findings.
type Side struct {
	Report *report.Report
	Runs   []*stats.Stats
}

// Options steer a comparison.
type Options struct {
	// Tolerance is the relative change up to which a figure counts as the same.
	Tolerance float64
	// Goal, if given, keeps the figures of other goals from deciding the outcome.
	Goal facts.Goal
}

// Compare compares two scans.
func Compare(before, after Side, options Options) *report.Comparison {
	c := &report.Comparison{Version: report.Version, Tolerance: options.Tolerance, Figures: []report.Figure{}, Before: before.Report, After: after.Report}
	j := &judge{Options: options, before: newSample(before.Runs), after: newSample(after.Runs)}
	for _, m := range metrics {
		if figure := j.compare(m); figure.Before != nil || figure.After != nil {
			c.Figures = append(c.Figures, figure)
		}
	}
	c.Went, c.Came = onlyIn(before.Report, after.Report), onlyIn(after.Report, before.Report)
	c.Stayed = countShared(before.Report, after.Report)
	c.Outcome, c.Verdict = conclude(c)
	c.Notes = append(notes(c), j.notes...)
	return c
}

func conclude(c *report.Comparison) (report.Outcome, string) {
	deciding := map[report.Outcome][]string{}
	for _, f := range c.Figures {
		if f.Decides {
			deciding[f.Outcome] = append(deciding[f.Outcome], f.Label)
		}
	}
	list := func(o report.Outcome) string { return strings.Join(deciding[o], ", ") }
	switch worse, better, unclear := list(report.Worse), list(report.Better), list(report.Unclear); {
	case worse != "" && better != "":
		return report.Worse, fmt.Sprintf("Worse: %s. Better: %s.", worse, better)
	case worse != "":
		return report.Worse, "Worse: " + worse + "."
	case better != "":
		return report.Better, "Better: " + better + "."
	case len(c.Figures) == 0:
		return report.Unclear, fmt.Sprintf("%s went and %s came.", units.Plural(len(c.Went), "finding"), units.Count(len(c.Came)))
	case list(report.Same) == "":
		return report.Unclear, "Too little data to tell."
	case unclear != "":
		return report.Same, "No clear change. Too little data to tell: " + unclear + "."
	}
	return report.Same, fmt.Sprintf("No change of over %s.", units.Percent(c.Tolerance))
}

func notes(c *report.Comparison) []string {
	notes := []string{}
	note := func(applies bool, text string) {
		if applies {
			notes = append(notes, text)
		}
	}
	has := func(test func(report.Figure) bool) bool { return slices.ContainsFunc(c.Figures, test) }
	note(has(func(f report.Figure) bool {
		return f.Decides && f.Outcome == report.Unclear && f.Before != nil && f.After != nil
	}),
		"Longer runs tell more. Each side can also be a folder of several runs.")
	note(has(func(f report.Figure) bool { return f.Decides && (f.Before == nil || f.After == nil) }),
		"Only one side logs the figures marked -. Log both with the same options.")
	note(slices.ContainsFunc(slices.Concat(c.Before.Runs, c.After.Runs), func(r report.Run) bool { return r.LowerBounds }),
		"Some records were lost, so counts and shares may be too low.")
	return notes
}
