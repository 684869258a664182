// Package html writes a report as one page that needs no network: the verdict,
// the plan, charts on a shared time axis, flame graphs and the findings.
//
// All text is in the markup, and reads without scripts; these only draw and
// filter. The page's content security policy allows its own script and style,
// and nothing else. It needs a browser from 2024 or later.
//
// The folder uplot holds uPlot 1.6.32 as published on npm, with its licence.
package html

import (
	"crypto/sha256"
	"embed"
	"encoding/base64"
	"fmt"
	"html/template"
	"io"
	"strings"
	"sync"

	"github.com/jvmadvise/jvmadvise/report"
	"github.com/jvmadvise/jvmadvise/units"
)

//go:embed assets templates uplot
var files embed.FS

// Write writes a report. It has charts if the scan was asked for a timeline.
func Write(w io.Writer, r *report.Report) error {
	p := newScanPage(r)
	return write(w, "scan", r.Verdict, p, encode(p.Panels, p.Flames))
}

// WriteComparison writes what changed between two scans, and draws the first
// run of each together.
func WriteComparison(w io.Writer, c *report.Comparison) error {
	p := newComparisonPage(c)
	var panels []panel
	if p.Panel != nil {
		panels = append(panels, *p.Panel)
	}
	return write(w, "compare", c.Verdict, p, encode(panels, nil))
}

var templates = sync.OnceValue(func() *template.Template {
	return template.Must(template.New("").Funcs(template.FuncMap{
		"count":        units.Count[int],
		"join":         strings.Join,
		"licence":      func() string { return joined("uplot/LICENSE") },
		"markdown":     markdown,
		"milliseconds": report.Milliseconds,
		"options":      markOptions,
		"percent":      units.Percent,
		"plural":       units.Plural[int],
		"runColumns":   func() []string { return report.RunColumns },
	}).ParseFS(files, "templates/*.html"))
})

// A document is the frame around a page's body.
type document struct {
	Title, Policy string
	Style         template.CSS
	Script        template.JS
	Body          template.HTML
	Data          drawings
}

func write[P *scanPage | *comparisonPage](w io.Writer, name, title string, page P, data drawings) error {
	var body strings.Builder
	if err := templates().ExecuteTemplate(&body, name, page); err != nil {
		return err
	}
	style := joined("uplot/uPlot.min.css", "assets/report.css", "assets/drawings.css")
	script := joined("uplot/uPlot.iife.min.js", "assets/common.js", "assets/axes.js", "assets/shapes.js",
		"assets/chart.js", "assets/timeline.js", "assets/flame.js", "assets/findings.js", "assets/main.js")
	return templates().ExecuteTemplate(w, "page", document{
		Title: report.Printable(title),
		Policy: fmt.Sprintf("default-src 'none'; script-src '%s'; style-src '%s'; img-src data:; base-uri 'none'; form-action 'none'; require-trusted-types-for 'script'",
			digest(script), digest(style)),
		Style: template.CSS(style), Script: template.JS(script), Body: template.HTML(printable(body.String())), Data: data,
	})
}

// joined reads embedded files. Browsers drop carriage returns before they check
// a digest, and a checkout on Windows may have added some.
func joined(names ...string) string {
	var all strings.Builder
	for _, name := range names {
		content, _ := files.ReadFile(name)
		all.Write(content)
		all.WriteByte('\n')
	}
	return strings.ReplaceAll(all.String(), "\r", "")
}

func digest(text string) string {
	sum := sha256.Sum256([]byte(text))
	return "sha256-" + base64.StdEncoding.EncodeToString(sum[:])
}

// printable spells out the characters that markup does not escape, but that
// could reorder or hide the text around them.
func printable(markup string) string {
	lines := strings.Split(strings.ReplaceAll(markup, "\r\n", "\n"), "\n")
	for i, line := range lines {
		lines[i] = report.Printable(strings.ReplaceAll(line, "\t", "    "))
	}
	return strings.Join(lines, "\n")
}
