package main

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/jvmadvise/jvmadvise/report"
	"github.com/jvmadvise/jvmadvise/report/github"
	"github.com/jvmadvise/jvmadvise/report/gitlab"
	"github.com/jvmadvise/jvmadvise/report/html"
	"github.com/jvmadvise/jvmadvise/report/json"
	"github.com/jvmadvise/jvmadvise/report/markdown"
	"github.com/jvmadvise/jvmadvise/report/sarif"
	"github.com/jvmadvise/jvmadvise/report/text"
)

const defaultMaxFindings = 20

// An output is one format on its way to one place.
type output struct {
	format string
	// file is empty for standard output.
	file        string
	maxFindings int
	// draws is set for a format that has charts, and folds for one that people read.
	draws, folds bool
	write        func(io.Writer, *report.Report) error
}

func formatNames() []string {
	return []string{"text", "json", "sarif", "html", "markdown", "github", "gitlab"}
}

func (s *settings) newOutput(format, file string) output {
	o := output{format: format, file: file, maxFindings: defaultMaxFindings, folds: slices.Contains([]string{"text", "html", "markdown"}, format)}
	switch format {
	case "text":
		style := s.style(file)
		style.Verbose = parse(s, "verbose", parseBool) || len(s.list("rule")) > 0
		o.write = func(w io.Writer, r *report.Report) error { return text.Write(w, r, style) }
	case "json":
		o.write = json.Write[*report.Report]
	case "html":
		o.draws, o.write = true, html.Write
	case "markdown":
		o.write = markdown.Write
	case "github":
		o.write = github.Write
	// These two feed trackers of alerts, where a shifting cut would close live ones.
	case "sarif":
		options := sarif.Options{Version: currentVersion(), Category: s.GetString("category")}
		o.maxFindings, o.write = 0, func(w io.Writer, r *report.Report) error { return sarif.Write(w, r, options) }
	case "gitlab":
		o.maxFindings, o.write = 0, gitlab.Write
	}
	if s.GetString("max-findings") != "" {
		o.maxFindings = parse(s, "max-findings", parseCount)
	}
	return o
}

// outputs reads --format and --output. The format without a file of its own
// goes to --output, or to standard output.
func (s *settings) outputs() []output {
	var outputs []output
	requests, unclaimed := s.list("format"), s.GetString("output")
	if !slices.ContainsFunc(requests, func(r string) bool { return !strings.Contains(r, "=") }) && (len(requests) == 0 || unclaimed != "") {
		requests = append(requests, "text")
	}
	for _, request := range requests {
		name, file, _ := strings.Cut(request, "=")
		format, err := oneOf(formatNames()...)(name)
		if err != nil {
			s.errs = append(s.errs, fmt.Errorf("%s: %w", s.origin("format"), err))
		}
		if file = cmp.Or(file, unclaimed); file == "-" {
			file = ""
		}
		outputs = append(outputs, s.newOutput(format, file))
	}
	return outputs
}
