package sarif

import (
	"path/filepath"
	"regexp"
	"strings"

	"github.com/jvmadvise/jvmadvise/diag"
	"github.com/jvmadvise/jvmadvise/report"
	"github.com/jvmadvise/jvmadvise/units"
)

// notifications tells what the results do not cover, without this machine's folders.
func notifications(r *report.Report, written int) []notification {
	var all []notification
	add := func(level, text string) {
		all = append(all, notification{level, message{Text: report.Shorten(literal(text), maxMessage)}})
	}
	for _, failure := range r.Failures {
		add("error", "The rule "+failure.Rule+" failed; its findings are missing.")
	}
	if left := r.Totals.Errors + r.Totals.Warnings + r.Totals.Notes - written; left > 0 {
		add("note", units.Plural(left, "finding")+" of least importance left out.")
	}
	for _, lack := range r.Supplies() {
		add("note", "Not evaluated: "+strings.Join(lack.Rules, ", ")+"; "+lack.Supply+".")
	}
	for _, d := range r.Diagnostics {
		if d.Skipped > 0 {
			add("warning", withoutFolders(d))
		} else {
			add("note", withoutFolders(d))
		}
	}
	return all[:min(len(all), maxNotifications)]
}

var absoluteFolder = regexp.MustCompile(`(^|[ (])(?:[A-Z]:)?(?:[/\\][^ !]*)[/\\]`)

// withoutFolders drops the folder of a diagnostic's file, and those of other
// files that its message names.
func withoutFolders(d diag.Diagnostic) string {
	text := d.String()
	outer, _, _ := strings.Cut(d.File, "!/")
	if outer != "" {
		text = strings.ReplaceAll(text, outer, filepath.Base(outer))
	}
	return absoluteFolder.ReplaceAllString(text, "$1")
}
