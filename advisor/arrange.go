package advisor

import (
	"slices"

	"github.com/jvmadvise/jvmadvise/report"
)

// arrange links rendered findings, which come in order of merit, and puts each
// symptom straight after its cause. A cause ranks as high as its gravest symptom.
func arrange(listed []*finding) []report.Finding {
	causes, related := findCauses(listed), findRelated(listed)
	symptoms := map[*finding][]*finding{}
	for _, f := range listed {
		if cause := causes[f]; cause != nil {
			symptoms[cause] = append(symptoms[cause], f)
		}
	}
	arranged, placed := make([]report.Finding, 0, len(listed)), map[*finding]bool{}
	var place func(f *finding)
	place = func(f *finding) {
		placed[f] = true
		linked := *f.rendered
		linked.Related = related[f]
		if cause := causes[f]; cause != nil {
			linked.CausedBy = &cause.rendered.Fingerprint
			if f.hasTag(symptomTag) && cause.Severity >= report.Warning {
				linked.Fix = "cure " + cause.Rule.ID + " first" // The plan leaves out the symptom's own changes.
			}
		}
		arranged = append(arranged, linked)
		for _, symptom := range symptoms[f] {
			place(symptom)
		}
	}
	for _, f := range listed {
		for causes[f] != nil {
			f = causes[f]
		}
		if !placed[f] {
			place(f)
		}
	}
	return arranged
}

// findCauses maps each symptom to the likeliest cause found in its run. It
// never closes a cycle, and never puts an alarm down to a note.
func findCauses(listed []*finding) map[*finding]*finding {
	type ruleInRun struct {
		rule string
		run  int
	}
	first := map[ruleInRun]*finding{}
	for _, f := range slices.Backward(listed) {
		if run := f.rendered.Run; run != nil {
			first[ruleInRun{f.Rule.ID, *run}] = f
		}
	}
	causes := map[*finding]*finding{}
	for _, f := range listed {
		for _, id := range f.Rule.Spec.CausedBy {
			if f.rendered.Run == nil {
				break
			}
			cause := first[ruleInRun{id.Value, *f.rendered.Run}]
			root := cause
			for root != nil && root != f {
				root = causes[root]
			}
			if cause != nil && root == nil && (cause.Severity >= report.Warning || f.Severity == report.Note) {
				causes[f] = cause
				break
			}
		}
	}
	return causes
}

// findRelated links code to the symptoms that it may cause, both ways. Only the
// best few of either are linked.
func findRelated(listed []*finding) map[*finding][]report.Related {
	const most = 5
	alarms := map[string][]*finding{}
	for _, f := range listed {
		if f.Severity >= report.Warning && len(alarms[f.Rule.ID]) < most {
			alarms[f.Rule.ID] = append(alarms[f.Rule.ID], f)
		}
	}
	related := map[*finding][]report.Related{}
	link := func(from, to *finding, cause bool) {
		if len(related[from]) < most {
			related[from] = append(related[from], report.Related{Rule: to.Rule.ID, Fingerprint: to.rendered.Fingerprint, Cause: cause, Location: to.rendered.Location})
		}
	}
	for _, f := range listed {
		for _, id := range f.Rule.Spec.PossibleCauseOf {
			for _, symptom := range alarms[id.Value] {
				link(f, symptom, false)
				link(symptom, f, true)
			}
		}
	}
	return related
}
