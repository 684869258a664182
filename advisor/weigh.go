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

// A rule's tags say what a profile can tell about its findings.
const (
	// allocationTag marks a harm that shows in allocation samples too.
	allocationTag = "allocation"
	// unprovenTag marks a rule that is unsure of more than how often the code
	// runs. Being hot ranks its findings, and makes them no surer.
	unprovenTag = "unproven"
)

// unsampledTags mark harms that take little CPU time, and so show in no samples.
var unsampledTags = []string{"io", "threads", "init", "memory"}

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
	if len(a.profiles.joined) == 0 || !runnable || !item.Recurs() {
		return
	}
	allocates := f.hasTag(allocationTag)
	if !allocates && slices.ContainsFunc(unsampledTags, func(tag string) bool { return f.hasTag(tag) }) {
		return
	}
	heat, what, exact := a.heatAt(item.Location())
	share := f.noteHeat(heat.CPU, what, "the CPU samples")
	if allocates {
		share = max(share, f.noteHeat(heat.Allocation, what, "the bytes allocated"))
	}
	switch {
	case share > 0:
		f.Score = 0.5 + 0.45*share + 0.05*f.Score
		if exact && !f.hasTag(unprovenTag) {
			f.Confidence = min(f.Confidence+1, report.Measured)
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

// heatAt returns the heat of a line. Where samples or classes have no lines it
// is that of the whole method, which is not exact for a finding at one instruction.
func (a *Analysis) heatAt(at report.Location) (heat profilefacts.Heat, what string, exact bool) {
	method := model.Method{Class: at.Class, Name: at.Method, Descriptor: at.Descriptor}
	if at.BCI != nil && at.Line != 0 {
		if heat = a.profiles.joined.HeatOf(method, at.Line); heat.CPU.Known || heat.Allocation.Known {
			return heat, "this line", true
		}
	}
	return a.profiles.joined.HeatOf(method, 0), "the method", at.BCI == nil
}

// noteHeat adds a hot portion to the evidence and returns its share, or else 0.
func (f *finding) noteHeat(portion profilefacts.Portion, what, whole string) float64 {
	if portion.Share < hotShare || portion.Count < leastSamples {
		return 0
	}
	f.evidence = append(f.evidence, fmt.Sprintf("%s has %s of %s", what, units.Percent(portion.Share), whole))
	return min(portion.Share, 1)
}
