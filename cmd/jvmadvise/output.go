package main

import (
	"bytes"
	"cmp"
	"fmt"
	"io"
	"os"
	"os/signal"
	"path/filepath"
	"slices"
	"strings"
	"syscall"

	"github.com/google/renameio/v2/maybe"
	"github.com/spf13/cobra"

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
	// draws is set for a format that has charts.
	draws bool
	write func(io.Writer, *report.Report) error
}

func formatNames() []string {
	return []string{"text", "json", "sarif", "html", "markdown", "github", "gitlab"}
}

func (s *settings) newOutput(format, file string) output {
	o := output{format: format, file: file, maxFindings: defaultMaxFindings}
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

// writeTo writes to a file, or to standard output if the name is empty.
func writeTo(cmd *cobra.Command, file string, write func(io.Writer) error) error {
	var content bytes.Buffer
	if err := write(&content); err != nil {
		return err
	}
	if file != "" {
		return writeFile(file, content.Bytes())
	}
	_, err := content.WriteTo(cmd.OutOrStdout())
	return err
}

// writeFile replaces a file whole or not at all. An interrupt meanwhile is
// dropped, since it would leave the temporary file behind.
func writeFile(name string, content []byte) error {
	held := make(chan os.Signal, 1)
	signal.Notify(held, os.Interrupt, syscall.SIGTERM)
	defer signal.Stop(held)

	write, target := maybe.WriteFile, name
	if info, err := os.Stat(name); err == nil && !info.Mode().IsRegular() {
		signal.Stop(held)
		write = os.WriteFile
	} else if real, err := filepath.EvalSymlinks(name); err == nil {
		target = real
	}
	if err := write(target, content, 0o666); err != nil {
		return fmt.Errorf("cannot write %s: %w", name, err)
	}
	return nil
}
