// Package github writes reports as GitHub Actions workflow commands, which show
// as annotations on a pull request.
package github

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/jvmadvise/jvmadvise/diag"
	"github.com/jvmadvise/jvmadvise/report"
)

// perLevel is how many annotations of one level GitHub shows for a step.
const perLevel = 10

var (
	commands = map[report.Severity]string{report.Note: "notice", report.Warning: "warning", report.Error: "error"}

	escapeData     = strings.NewReplacer("%", "%25")
	escapeProperty = strings.NewReplacer("%", "%25", ":", "%3A", ",", "%2C")
)

// Write writes the most important findings, and then the totals.
func Write(w io.Writer, r *report.Report) error {
	var out strings.Builder
	counts := map[report.Severity]int{}
	annotate := func(severity report.Severity, properties string, lines ...string) {
		if counts[severity]++; counts[severity] > perLevel {
			return
		}
		for i, line := range lines {
			lines[i] = escapeData.Replace(report.Printable(line))
		}
		fmt.Fprintf(&out, "::%s %s::%s\n", commands[severity], properties, strings.Join(lines, "%0A"))
	}
	for _, failure := range r.Failures {
		annotate(report.Error, "title="+property(failure.Rule+" failed"), failure.Message)
	}
	if first := slices.IndexFunc(r.Diagnostics, func(d diag.Diagnostic) bool { return d.Skipped > 0 }); first >= 0 {
		annotate(report.Warning, "title=Some input was skipped", r.Diagnostics[first].String())
	}
	for _, f := range r.Findings {
		properties := fmt.Sprintf("file=%s,line=%d,title=%s", property(f.Location.PublicPath()), max(f.Location.Line, 1), property(f.Rule))
		annotate(f.Severity, properties, append([]string{f.Message}, r.Details(f)...)...)
	}
	fmt.Fprintf(&out, "jvmadvise: %s; at most %d of each are annotated.\n", r.Totals.Describe(), perLevel)
	_, err := io.WriteString(w, out.String())
	return err
}

func property(text string) string { return escapeProperty.Replace(report.Printable(text)) }
