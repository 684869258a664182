package main

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"github.com/jvmadvise/jvmadvise/advisor"
	"github.com/jvmadvise/jvmadvise/advisor/ruletest"
	"github.com/jvmadvise/jvmadvise/report/text"
	"github.com/jvmadvise/jvmadvise/units"
)

func newRulesCommand() *cobra.Command {
	list := &cobra.Command{Use: "list", Short: "List the rules that a scan would run", Args: cobra.NoArgs, RunE: listRules}
	addRuleSelectionFlags(list)
	check := &cobra.Command{Use: "check [PATH...]", Short: "Check rule files and the configuration, without running them", RunE: checkRules}
	addRuleFlags(check)
	test := &cobra.Command{Use: "test [PATH...]", Short: "Run the tests in rule files", RunE: testRules}
	addRuleFlags(test)
	cmd := &cobra.Command{Use: "rules", Short: "List, check and test rules", Args: cobra.NoArgs, RunE: func(cmd *cobra.Command, _ []string) error { return cmd.Help() }}
	cmd.AddCommand(list, check, test)
	return cmd
}

func listRules(cmd *cobra.Command, _ []string) error {
	s, err := loadSettings(cmd)
	if err != nil {
		return err
	}
	loaded, err := advisor.LoadRules(s.selection())
	style := s.style("")
	if err := errors.Join(err, s.err()); err != nil {
		return err
	}
	entries := make([][2]string, len(loaded))
	for i, rule := range loaded {
		entries[i] = [2]string{rule.ID, cmp.Or(rule.Spec.Title.Value, rule.Spec.File.Name)}
	}
	return text.WriteList(cmd.OutOrStdout(), entries, style)
}

var errNoRules = errors.New("no rule files; name a file or folder, or list them under rules in " + configName)

func checkRules(cmd *cobra.Command, paths []string) error {
	s, err := loadSettings(cmd)
	if err != nil {
		return err
	}
	selection := s.options().Rules
	selection.Paths = slices.Concat(paths, selection.Paths)
	_, err = advisor.LoadRules(selection)
	if err := errors.Join(err, s.err()); err != nil {
		return err
	}
	own, err := advisor.ReadRules(selection.Paths)
	if len(own) == 0 && s.config.file == nil {
		return errNoRules
	}
	fmt.Fprintf(cmd.OutOrStdout(), "%s checked, no errors.\n", units.Plural(len(own), "rule"))
	return err
}

func testRules(cmd *cobra.Command, paths []string) error {
	s, err := loadSettings(cmd)
	if err != nil {
		return err
	}
	allPaths := slices.Concat(paths, s.rulePaths())
	if len(paths) == 0 {
		paths = allPaths
	}
	if _, err := advisor.LoadRules(advisor.Selection{Paths: allPaths}); err != nil {
		return err
	}
	own, err := advisor.ReadRules(paths)
	if err != nil || len(own) == 0 {
		return cmp.Or(err, errNoRules)
	}
	out, passed, failed := cmd.OutOrStdout(), 0, 0
	for _, rule := range own {
		if len(rule.Tests) == 0 {
			fmt.Fprintf(out, "none  %s has no tests\n", rule.ID.Value)
		}
		for i, test := range rule.Tests {
			if _, err := ruletest.Run(cmd.Context(), rule, test, allPaths); err == nil {
				passed++
				fmt.Fprintf(out, "ok    %s, test %d\n", rule.ID.Value, i+1)
			} else {
				failed++
				fmt.Fprintf(out, "FAIL  %s, test %d\n", rule.ID.Value, i+1)
				printLines(out, "      ", err)
			}
		}
	}
	fmt.Fprintf(out, "%d passed, %d failed\n", passed, failed)
	switch {
	case failed > 0:
		return errFindings
	case passed == 0:
		return errors.New("no test ran; give the rules a tests section")
	}
	return nil
}
