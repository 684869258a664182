// Package sarif writes reports as SARIF 2.1.0, within what GitHub code
// scanning accepts and keeps.
package sarif

import (
	"cmp"
	"io"
	"slices"
	"strings"

	"github.com/jvmadvise/jvmadvise/report"
	"github.com/jvmadvise/jvmadvise/report/json"
)

// GitHub keeps 5,000 results and 10 tags, and refuses descriptions over 1,024
// characters and files over 10 MB gzipped. Counting the bytes of each result's
// text before compression keeps well under the last.
const (
	maxResults       = 5000
	maxTags          = 10
	maxDescription   = 1024
	maxHelp          = 8000
	maxMessage       = 2000
	maxTextBytes     = 8_000_000
	maxNotifications = 100
)

// Options identify an upload.
type Options struct {
	// Version is jvmadvise's.
	Version string
	// Category keeps apart the uploads of several scans of one commit.
	Category string
}

// Write writes a report.
func Write(w io.Writer, r *report.Report, options Options) error {
	out := run{
		Tool:              tool{driver{Name: "jvmadvise", Version: options.Version, Rules: []descriptor{}}},
		AutomationDetails: automationDetails{strings.TrimSuffix(cmp.Or(options.Category, "jvmadvise"), "/") + "/"},
		Results:           []result{},
	}
	rules := &out.Tool.Driver.Rules
	byFingerprint := map[string]report.Finding{}
	budget := maxTextBytes
	for _, f := range report.TakeTurns(r.Findings, maxResults, byRule) {
		byFingerprint[f.Fingerprint] = f
		res := newResult(r, f, byFingerprint)
		if res.RuleIndex = slices.IndexFunc(*rules, func(d descriptor) bool { return d.ID == f.Rule }); res.RuleIndex < 0 {
			res.RuleIndex, *rules = len(*rules), append(*rules, newDescriptor(r, f))
			budget -= 3 * len((*rules)[res.RuleIndex].Help.Markdown)
		}
		if budget -= res.textBytes(); budget < 0 {
			break
		}
		out.Results = append(out.Results, res)
	}
	out.Invocations = []invocation{{len(r.Failures) == 0, notifications(r, len(out.Results))}}
	return json.Write(w, log{"https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json", "2.1.0", []run{out}})
}

func byRule(f report.Finding) (report.Severity, string) { return f.Severity, f.Rule }
