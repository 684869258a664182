package main

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/jvmadvise/jvmadvise/advisor"
	"github.com/jvmadvise/jvmadvise/advisor/baseline"
	"github.com/jvmadvise/jvmadvise/report"
	"github.com/jvmadvise/jvmadvise/units"
)

func newScanCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "scan INPUT...",
		Short: "Find what is slow, and say what to change",
		Long: `Scan reads class files, archives, GC and safepoint logs and profiles, given as
files, folders or - for standard input. The kind of each is told by content.

Exit status: 0 nothing at or above --fail-on, 1 something is, 2 could not run.`,
		Example: `  jvmadvise scan app.jar gc.log
  jvmadvise scan gc.log --jvm-options "-Xmx4g" --goal latency --memory-limit 6g
  jvmadvise scan --jvm-options "$JAVA_OPTS" --jdk 25
  jvmadvise scan target/classes --format text --format sarif=jvmadvise.sarif`,
		RunE: runScan,
	}
	addInputFlags(cmd)
	addSelectionFlags(cmd)
	flags := cmd.Flags()
	flags.StringArray("format", nil, "`FORMAT` or FORMAT=FILE, repeatable: "+strings.Join(formatNames(), ", ")+" (default text)")
	flags.StringP("output", "o", "", "write to this `FILE` in place of standard output")
	flags.String("min-severity", "note", "list findings of this `SEVERITY` and above")
	flags.String("max-findings", "", fmt.Sprintf("list the best `N` findings of each rule; 0 for all (default %d; all for sarif and gitlab)", defaultMaxFindings))
	flags.String("fail-on", "error", "exit with 1 on a finding of this `SEVERITY` or above; or never")
	flags.String("baseline", "", "report only findings that are not in this `FILE`; \"none\" reports all")
	flags.String("write-baseline", "", "accept all findings, and record them in this `FILE`")
	flags.String("category", "jvmadvise", "the `NAME` under which code scanning files a SARIF upload")
	flags.BoolP("verbose", "v", false, "show notes, repeats and diagnostics in full")
	complete(cmd, "format", formatNames()...)
	complete(cmd, "min-severity", severities...)
	complete(cmd, "fail-on", append(severities, "never")...)
	return cmd
}

func runScan(cmd *cobra.Command, args []string) error {
	inputs := expandWildcards(args)
	s, err := loadSettings(cmd)
	if err != nil {
		return err
	}
	options := s.options()
	options.Baseline = s.baseline()
	options.MinSeverity = parse(s, "min-severity", parseSeverity)
	failOn := parse(s, "fail-on", parseFailOn)
	outputs, newBaseline := s.outputs(), s.GetString("write-baseline")
	options.Timeline = slices.ContainsFunc(outputs, func(o output) bool { return o.draws })
	if err := errors.Join(s.err(), s.checkTargets(outputs, inputs)); err != nil {
		return err
	}

	analysis, err := withProgress(cmd, options, func(options advisor.Options) (*advisor.Analysis, error) {
		return advisor.Analyse(cmd.Context(), inputs, options)
	})
	if err != nil {
		return err
	}
	var r *report.Report
	for _, o := range outputs {
		if o.folds {
			r = analysis.Digest(o.maxFindings)
		} else {
			r = analysis.Report(o.maxFindings)
		}
		if err := checkEvidence(o.file, r); err != nil {
			return err
		}
		if err := writeTo(cmd, o.file, func(w io.Writer) error { return o.write(w, r) }); err != nil {
			return err
		}
	}
	switch {
	case len(r.Failures) > 0:
		return failuresOf(r)
	case newBaseline != "":
		return writeBaseline(cmd, newBaseline, analysis.Baseline())
	case failOn != nil && r.Totals.Reach(*failOn):
		return errFindings
	}
	return nil
}

func failuresOf(r *report.Report) error {
	var errs []error
	for _, failure := range r.Failures {
		errs = append(errs, fmt.Errorf("rule %s failed: %s", failure.Rule, failure.Message))
	}
	return errors.Join(errs...)
}

func writeBaseline(cmd *cobra.Command, name string, entries []baseline.Entry) error {
	if err := writeFile(name, baseline.Marshal(entries)); err != nil {
		return err
	}
	cmd.PrintErrf("%s now accepts %s.\n", report.Printable(name), units.Plural(len(entries), "finding"))
	return nil
}
