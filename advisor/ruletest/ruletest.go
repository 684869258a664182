// Package ruletest runs the tests that rules carry in their YAML. Built-in
// rules and teams' rules are tested alike.
package ruletest

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/jvmadvise/jvmadvise/advisor"
	"github.com/jvmadvise/jvmadvise/advisor/facts"
	"github.com/jvmadvise/jvmadvise/report"
	"github.com/jvmadvise/jvmadvise/rules/spec"
	"github.com/jvmadvise/jvmadvise/units"
)

// Run scans a test's inputs with all the built-in rules and those at rulePaths,
// as a user would. It returns how the rule's findings differ from what the test
// wants, and how many there were.
func Run(ctx context.Context, rule *spec.Rule, test spec.Test, rulePaths []string) (findings int, err error) {
	if test.Sources == "" && test.Findings == nil && test.Severity == "" && len(test.Says)+len(test.Plan) == 0 {
		return 0, errors.New("the test expects nothing; give it findings, sources, severity, says or plan")
	}
	beside := func(name string) string { return filepath.Join(filepath.Dir(rule.File.Name), name) }
	options, err := optionsOf(test)
	if err != nil {
		return 0, err
	}
	options.Rules = advisor.Selection{Paths: rulePaths, Overrides: []advisor.Override{{Rule: rule.ID.Value, Params: test.Params}}}
	options.SourceRoots = []string{beside(test.Sources)}
	var inputs []string
	for _, name := range test.Scan {
		inputs = append(inputs, beside(name.Value))
	}
	analysis, err := advisor.Analyse(ctx, inputs, options)
	if err != nil {
		return 0, err
	}
	r := analysis.Report(0)
	found := slices.DeleteFunc(slices.Clone(r.Findings), func(f report.Finding) bool { return f.Rule != rule.ID.Value })
	errs := slices.Concat(checkJudged(r, rule.ID.Value, found), checkFindings(test, found), checkPlan(test, r))
	if len(errs) == 0 && len(found) == 0 && !analysis.Judged(rule.ID.Value) {
		errs = append(errs, errors.New("the inputs hold nothing that this rule is on, so the test cannot fail"))
	}
	if test.Sources != "" {
		errs = append(errs, checkMarks(beside(test.Sources), rule.ID.Value, found))
	}
	return len(found), errors.Join(errs...)
}

func optionsOf(test spec.Test) (options advisor.Options, err error) {
	options = advisor.Options{JVMOptions: test.JVMOptions, JDK: test.JDK, SLA: test.SLA}
	var errs [3]error
	options.Goal, errs[0] = facts.ParseGoal(test.Goal)
	if test.HeapLimit != "" {
		options.HeapLimitBytes, errs[1] = units.ParseSize(test.HeapLimit)
	}
	if test.MemoryLimit != "" {
		options.MemoryLimitBytes, errs[2] = units.ParseSize(test.MemoryLimit)
	}
	return options, errors.Join(errs[:]...)
}

// checkJudged keeps a rule that never ran from passing as one that stayed silent.
func checkJudged(r *report.Report, id string, found []report.Finding) []error {
	var errs []error
	for _, failure := range r.Failures {
		if failure.Rule == id {
			errs = append(errs, errors.New(failure.Message))
		}
	}
	for _, lack := range r.NotEvaluated {
		if len(found) == 0 && slices.Contains(lack.Rules, id) {
			errs = append(errs, fmt.Errorf("not evaluated, since %s is unknown; %s", lack.Fact, lack.Supply))
		}
	}
	return errs
}

func checkFindings(test spec.Test, found []report.Finding) []error {
	var errs []error
	var said []string
	for _, f := range found {
		said = append(append(said, f.Message, f.Fix), f.Evidence...)
	}
	if test.Findings != nil && len(found) != *test.Findings {
		errs = append(errs, fmt.Errorf("got %s, want %d %q", units.Plural(len(found), "finding"), *test.Findings, said))
	}
	if test.Severity != "" && (len(found) == 0 || found[0].Severity.String() != test.Severity) {
		errs = append(errs, fmt.Errorf("the first finding is not of severity %s", test.Severity))
	}
	for _, text := range test.Says {
		if !strings.Contains(strings.Join(said, "\n"), text) {
			errs = append(errs, fmt.Errorf("no finding says %q; they say %q", text, said))
		}
	}
	return errs
}

func checkPlan(test spec.Test, r *report.Report) []error {
	var errs []error
	var added []string
	for _, run := range r.Runs {
		added = append(added, run.Plan.Add...)
	}
	for _, option := range test.Plan {
		if !slices.Contains(added, option) {
			errs = append(errs, fmt.Errorf("the plan does not add %s; it adds %q", option, added))
		}
	}
	return errs
}
