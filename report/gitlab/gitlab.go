// Package gitlab writes reports in the format of GitLab's Code Quality artifact.
package gitlab

import (
	"io"
	"strings"

	"github.com/jvmadvise/jvmadvise/report"
	"github.com/jvmadvise/jvmadvise/report/json"
)

type issue struct {
	Description string   `json:"description"`
	CheckName   string   `json:"check_name"`
	Fingerprint string   `json:"fingerprint"`
	Severity    string   `json:"severity"`
	Location    location `json:"location"`
}

type location struct {
	Path  string `json:"path"`
	Lines lines  `json:"lines"`
}

type lines struct {
	Begin int `json:"begin"`
}

var severities = map[report.Severity]string{report.Note: "info", report.Warning: "major", report.Error: "critical"}

// Write writes a report's findings.
func Write(w io.Writer, r *report.Report) error {
	issues := make([]issue, len(r.Findings))
	for i, f := range r.Findings {
		issues[i] = issue{
			Description: report.Printable(strings.Join(append([]string{f.Message}, r.Details(f)...), ". ")),
			CheckName:   f.Rule,
			Fingerprint: f.Fingerprint,
			Severity:    severities[f.Severity],
			Location:    location{f.Location.PublicPath(), lines{max(f.Location.Line, 1)}},
		}
	}
	return json.Write(w, issues)
}
