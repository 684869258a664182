package compare

import (
	"fmt"
	"math"
	"slices"

	"github.com/jvmadvise/jvmadvise/report"
	"github.com/jvmadvise/jvmadvise/units"
)

// A judge compares the metrics of two samples.
type judge struct {
	Options
	before, after sample
	// notes explain the changes that a circumstance made unclear.
	notes []string
}

func (j *judge) compare(m metric) report.Figure {
	a, b := j.before.estimate(m), j.after.estimate(m)
	f := report.Figure{Name: m.name, Label: m.label, Unit: m.unit, Before: a.value, After: b.value, Outcome: report.Unclear, Decides: j.decides(m)}
	switch {
	case m.role == shown:
		f.Outcome = report.NotJudged
	case m.count != nil && a.isZero() && b.isZero():
		// That neither side had any is no sign of change, nor a reason to call them alike.
		f.Outcome, f.Decides = report.Same, false
	case a.isSound() && b.isSound():
		f.Margin, f.Outcome = new(j.margin(a, b)), j.outcome(m, a, b)
		if f.Outcome != report.Same && f.Outcome != report.Unclear && j.isExplained(m, a, b) {
			f.Outcome = report.Unclear
		}
	}
	return f
}

// isExplained reports whether a circumstance may account for a change, and notes which.
func (j *judge) isExplained(m metric, a, b estimate) bool {
	if j.isReplicated() {
		return false // The runs show the noise of circumstance themselves.
	}
	for _, c := range m.scalesWith {
		before, knownBefore := j.before.mean(c.value)
		after, knownAfter := j.after.mean(c.value)
		if ratio := after / before; knownBefore && knownAfter && before > 0 && j.outcome(m, a.times(ratio), b) != j.outcome(m, a, b) {
			note := "Some change may be no more than this: " + fmt.Sprintf(c.note, units.Number(ratio)) + "."
			if !slices.Contains(j.notes, note) {
				j.notes = append(j.notes, note)
			}
			return true
		}
	}
	return false
}

func (j *judge) isCost(m metric) bool {
	return m.role == cost && (!m.isPrice || m.goal == j.Goal)
}

func (j *judge) isReplicated() bool { return j.before.isReplicated() && j.after.isReplicated() }

// margin is wider for sections, which are less independent than runs.
func (j *judge) margin(a, b estimate) float64 {
	if j.isReplicated() {
		return confidence95.margin(a, b)
	}
	return confidence99.margin(a, b)
}

func (j *judge) decides(m metric) bool {
	return j.isCost(m) && (m.goal == "" || j.Goal == "" || m.goal == j.Goal)
}

// outcome calls a change only if the whole interval is beyond the tolerance,
// and the same only if the whole interval is within it.
func (j *judge) outcome(m metric, a, b estimate) report.Outcome {
	before, after := *a.value, *b.value
	allowed, difference := max(j.Tolerance*min(before, after), m.floor), math.Abs(after-before)
	switch noise := j.margin(a, b); {
	case difference+noise <= allowed:
		return report.Same
	case difference-noise <= allowed:
		return report.Unclear
	case after > before && j.isCost(m):
		return report.Worse
	case after > before:
		return report.Higher
	case j.isCost(m):
		return report.Better
	}
	return report.Lower
}
