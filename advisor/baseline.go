package advisor

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"slices"
	"strings"

	"github.com/jvmadvise/jvmadvise/advisor/baseline"
	"github.com/jvmadvise/jvmadvise/diag"
	"github.com/jvmadvise/jvmadvise/units"
)

// applyBaseline moves the findings that the baseline holds to a.accepted.
func (a *Analysis) applyBaseline() {
	if a.options.Baseline == nil {
		return
	}
	all := a.findings
	accepted, stale := a.options.Baseline.Match(a.entries(all))
	a.findings = nil
	for i, f := range all {
		if accepted[i] {
			a.accepted = append(a.accepted, f)
		} else {
			a.findings = append(a.findings, f)
		}
	}
	a.report.Totals.Baselined = len(a.accepted)
	if stale = slices.DeleteFunc(stale, func(e baseline.Entry) bool { return !a.Judged(e.Rule) }); len(stale) > 0 {
		a.report.Diagnostics = append(a.report.Diagnostics, diag.Diagnostic{
			File: a.options.Baseline.Name,
			Message: fmt.Sprintf("%s matched nothing, the first being %s in %s; --write-baseline renews the file",
				units.Plural(len(stale), "entry"), stale[0].Rule, stale[0].Where),
		})
	}
}

// Baseline returns the entries that accept every finding of this scan. Entries
// of the baseline in use stay if their rule was not judged, so that a scan of a
// jar alone does not forget what was accepted in a log.
func (a *Analysis) Baseline() []baseline.Entry {
	entries := a.entries(slices.Concat(a.findings, a.accepted))
	if a.options.Baseline != nil {
		_, stale := a.options.Baseline.Match(entries)
		entries = append(entries, slices.DeleteFunc(stale, func(e baseline.Entry) bool { return a.Judged(e.Rule) })...)
	}
	return entries
}

func (a *Analysis) entries(findings []*finding) []baseline.Entry {
	entries := make([]baseline.Entry, len(findings))
	for i, f := range findings {
		entries[i] = baseline.Entry{Rule: f.Rule.ID, Where: f.Rule.Subject.Name, Site: f.site}
		at := f.Item.Location()
		if at.Class == "" {
			continue
		}
		entries[i].Where = strings.TrimSuffix(at.Class+"."+at.Method, ".")
		if a.sources.Resolve(&at); len(at.Excerpt) > 0 {
			entries[i].Text = hash(strings.Fields(at.Excerpt[len(at.Excerpt)-1].Text)...)[:6]
		}
	}
	return entries
}

// hash is part of the baseline format: a change here needs a new version.
func hash(parts ...string) string {
	sum := sha256.Sum256([]byte(strings.Join(parts, "\x00")))
	return hex.EncodeToString(sum[:8])
}
