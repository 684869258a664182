package advisor

import (
	"fmt"
	"slices"

	"github.com/jvmadvise/jvmadvise/advisor/facts"
	"github.com/jvmadvise/jvmadvise/advisor/facts/profilefacts"
	"github.com/jvmadvise/jvmadvise/profile/model"
	"github.com/jvmadvise/jvmadvise/report"
	"github.com/jvmadvise/jvmadvise/units"
)

// Tags by which a rule on code limits what profiles do to its findings.
const (
	// UnprovenTag marks a rule that is unsure of more than how often the code
	// runs. Being hot ranks its findings, but does not make them measured.
	UnprovenTag = "unproven"
	// AnyHeatTag marks a rule whose harm is not CPU time or garbage, and so
	// does not show in samples. Profiles leave its findings as they are.
	AnyHeatTag = "any-heat"
)

const (
	// Code is hot with so much of the CPU time or of the bytes allocated, in
	// enough samples to rule out chance. At graveShare a note becomes a warning.
	hotShare, graveShare = 0.02, 0.1
	leastSamples         = 10
)

// weigh raises or sinks a finding in code by what the profiles saw of it.
// Scores fall into three bands: hot code, code that is neither, and unseen code.
func (a *Analysis) weigh(f *finding) {
	item, runnable := f.Item.(facts.Runnable)
	if len(a.profiles.joined) == 0 || !runnable || !item.Recurs() || hasTag(f, AnyHeatTag) {
		return
	}
	at := item.Location()
	method := model.Method{Class: at.Class, Name: at.Method, Descriptor: at.Descriptor}
	heat, what, exact := a.profiles.joined.HeatOf(method, 0), "its method", at.BCI == nil
	if !exact && at.Line != 0 {
		if line := a.profiles.joined.HeatOf(method, at.Line); line.CPU.Known || line.Allocation.Known {
			heat, what, exact = line, "this line", true
		}
	}
	share := max(f.noteHeat(heat.CPU, what, "the CPU samples"), f.noteHeat(heat.Allocation, what, "the bytes allocated"))
	switch {
	case share > 0:
		f.Score = 0.5 + 0.45*share + 0.05*f.Score
		if exact && !hasTag(f, UnprovenTag) {
			f.Confidence = report.Measured
		}
		if exact && f.Confidence == report.Measured && share >= graveShare {
			f.Severity = max(f.Severity, report.Warning)
		}
	case heat.Unseen > 0:
		f.Score, f.Severity = 0.05*f.Score, report.Note
		if f.Confidence == report.Likely {
			f.Confidence = report.Possible
		}
		f.evidence = append(f.evidence, "its method is in none of "+units.Plural(heat.Unseen, "CPU sample"))
	default:
		f.Score = 0.05 + 0.45*f.Score
	}
}

// noteHeat adds a hot portion to the evidence and returns its share, or else 0.
func (f *finding) noteHeat(portion profilefacts.Portion, what, whole string) float64 {
	if portion.Share < hotShare || portion.Count < leastSamples {
		return 0
	}
	f.evidence = append(f.evidence, fmt.Sprintf("%s has %s of %s", what, units.Percent(portion.Share), whole))
	return min(portion.Share, 1)
}

func hasTag(f *finding, tag string) bool { return slices.Contains(f.Rule.Spec.Tags.Values(), tag) }
