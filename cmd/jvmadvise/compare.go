package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"github.com/jvmadvise/jvmadvise/advisor"
	"github.com/jvmadvise/jvmadvise/advisor/compare"
	"github.com/jvmadvise/jvmadvise/report"
	"github.com/jvmadvise/jvmadvise/report/html"
	"github.com/jvmadvise/jvmadvise/report/json"
	"github.com/jvmadvise/jvmadvise/report/text"
	"github.com/jvmadvise/jvmadvise/units"
)

var comparisonFormats = []string{"text", "json", "html"}

func newCompareCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "compare BEFORE AFTER",
		Short: "Show what changed between two runs, and whether it is more than noise",
		Long: `Compare scans two inputs and shows how pauses, failures and memory changed,
normalised for run length, with the findings that went and came. Each side is
a log, or a folder of runs of one configuration.

Exit status: 0 compared, 2 could not run. With --fail-on-regression, 1 if a
figure is clearly worse, and 2 if there is too little data to judge any.`,
		Example: `  jvmadvise compare before.log after.log --since 2m
  jvmadvise compare main-logs/ branch-logs/ --goal latency --fail-on-regression`,
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) != 2 {
				return fmt.Errorf("compare takes two inputs, BEFORE and AFTER, and got %d; put the files of one side in a folder", len(args))
			}
			if args[0] == "-" && args[1] == "-" {
				return errors.New("only one side can be standard input")
			}
			return nil
		},
		RunE: runCompare,
	}
	addInputFlags(cmd)
	addSelectionFlags(cmd)
	flags := cmd.Flags()
	flags.String("before-options", "", "the JVM `OPTIONS` of BEFORE, in place of --jvm-options")
	flags.String("after-options", "", "the JVM `OPTIONS` of AFTER, in place of --jvm-options")
	flags.String("tolerance", "", "a change of up to this `PERCENT` counts as none (default "+strings.TrimSuffix(units.Percent(compare.DefaultTolerance), "%")+")")
	flags.Bool("fail-on-regression", false, "exit with 1 if a figure is clearly worse")
	flags.String("format", "text", "`FORMAT`: "+strings.Join(comparisonFormats, ", "))
	flags.StringP("output", "o", "", "write to this `FILE` in place of standard output")
	flags.BoolP("verbose", "v", false, "list every finding and diagnostic")
	complete(cmd, "format", comparisonFormats...)
	return cmd
}

func runCompare(cmd *cobra.Command, inputs []string) error {
	s, err := loadSettings(cmd)
	if err != nil {
		return err
	}
	options, file, format := s.options(), s.comparisonFile(), s.comparisonFormat()
	write := s.comparisonWriter(format)
	options.Timeline = format == "html"
	judging := compare.Options{Goal: options.Goal, Tolerance: compare.DefaultTolerance}
	if s.GetString("tolerance") != "" {
		judging.Tolerance = parse(s, "tolerance", parsePercent)
	}
	gate := parse(s, "fail-on-regression", parseBool)
	if err := errors.Join(s.err(), s.checkTargets([]output{{file: file}}, inputs)); err != nil {
		return err
	}

	var sides [2]compare.Side
	for i, flag := range []string{"before-options", "after-options"} {
		options.JVMOptions = cmp.Or(s.GetString(flag), s.GetString("jvm-options"))
		analysis, err := withProgress(cmd, options, func(options advisor.Options) (*advisor.Analysis, error) {
			return advisor.Analyse(cmd.Context(), inputs[i:i+1], options)
		})
		if err != nil {
			return err
		}
		sides[i] = compare.Side{Report: analysis.Report(0), Runs: analysis.Runs()}
	}
	if hasRuns := len(sides[0].Runs) > 0; hasRuns != (len(sides[1].Runs) > 0) {
		return errors.New("only one side has a GC log or a recording; compare like with like")
	}
	c := compare.Compare(sides[0], sides[1], judging)
	if err := cmp.Or(checkEvidence(file, c.Before), checkEvidence(file, c.After)); err != nil {
		return err
	}
	if err := writeTo(cmd, file, func(w io.Writer) error { return write(w, c) }); err != nil {
		return err
	}
	switch failures := errors.Join(failuresOf(c.Before), failuresOf(c.After)); {
	case failures != nil:
		return failures
	case gate && c.Outcome == report.Worse:
		return errFindings
	case gate && c.Outcome == report.Unclear:
		return errors.New("--fail-on-regression: too little data to judge any figure; compare longer GC logs")
	}
	return nil
}

// A configuration's format and output are those of scan, so only flags count here.
func (s *settings) comparisonFile() string {
	file, _ := s.cmd.Flags().GetString("output")
	if file == "-" {
		return ""
	}
	return file
}

func (s *settings) comparisonFormat() string {
	name, _ := s.cmd.Flags().GetString("format")
	format, err := oneOf(comparisonFormats...)(name)
	if err != nil {
		s.errs = append(s.errs, fmt.Errorf("--format: %w", err))
	}
	return format
}

func (s *settings) comparisonWriter(format string) func(io.Writer, *report.Comparison) error {
	switch format {
	case "json":
		return json.Write[*report.Comparison]
	case "html":
		return html.WriteComparison
	}
	style := s.style(s.comparisonFile())
	style.Verbose = parse(s, "verbose", parseBool)
	return func(w io.Writer, c *report.Comparison) error { return text.WriteComparison(w, c, style) }
}
