package advisor

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/jvmadvise/jvmadvise/advisor/facts"
	"github.com/jvmadvise/jvmadvise/report"
	"github.com/jvmadvise/jvmadvise/rules"
)

// A finding is a match on its way to the report.
type finding struct {
	rules.Match[facts.Item]
	// evidence follows the rule's own.
	evidence []string
	// site hashes the rule and the item's identity; ordinal numbers the
	// findings that share it, from 1.
	site    string
	ordinal int
	// rendered is nil until the finding is shown.
	rendered *report.Finding
}

// byMerit puts graver findings first, then measured before suspected ones.
func byMerit(a, b *finding) int {
	return cmp.Or(cmp.Compare(b.Severity, a.Severity), cmp.Compare(b.Confidence, a.Confidence), cmp.Compare(b.Score, a.Score))
}

func (f *finding) hasTag(tag string) bool { return slices.Contains(f.Rule.Spec.Tags.Values(), tag) }

// render gives a finding its words and its place.
func (a *Analysis) render(f *finding) {
	if f.rendered != nil {
		return
	}
	words, err := f.Words()
	if err != nil {
		a.fail(f.Rule, f.Item, err)
	}
	located, ok := words.At.(facts.Located)
	if !ok {
		located = f.Item
	}
	f.rendered = &report.Finding{
		Rule: f.Rule.ID, Severity: f.Severity, Confidence: f.Confidence, Score: f.Score,
		Group: words.Group, Tags: f.Rule.Spec.Tags.Values(),
		Message: cmp.Or(words.Message, f.Rule.ID), Evidence: append(words.Evidence, f.evidence...), Fix: words.Fix,
		Fingerprint: f.site + ":" + strconv.Itoa(f.ordinal), Location: located.Location(),
	}
	a.sources.Resolve(&f.rendered.Location)
	if ofRun, ok := f.Item.(facts.OfRun); ok && ofRun.RunIndex() >= 0 {
		f.rendered.Run = new(ofRun.RunIndex())
	}
}
