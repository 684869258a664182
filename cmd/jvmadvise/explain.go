package main

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/jvmadvise/jvmadvise/advisor"
	"github.com/jvmadvise/jvmadvise/report/text"
	"github.com/jvmadvise/jvmadvise/rules"
	"github.com/jvmadvise/jvmadvise/rules/fact"
	"github.com/jvmadvise/jvmadvise/rules/reference"
	"github.com/jvmadvise/jvmadvise/suggest"
)

func newExplainCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "explain RULE",
		Short: "Explain a rule, or the facts of a subject",
		Example: `  jvmadvise explain concurrent-mode-failure
  jvmadvise explain call`,
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) != 1 {
				return errors.New("name one rule; jvmadvise rules list shows them")
			}
			return nil
		},
		ValidArgsFunction: completeRules,
		RunE:              runExplain,
	}
	addRuleFlags(cmd)
	cmd.Flags().BoolP("verbose", "v", false, "also show the rule's condition")
	return cmd
}

func runExplain(cmd *cobra.Command, args []string) error {
	s, err := loadSettings(cmd)
	if err != nil {
		return err
	}
	loaded, err := advisor.LoadRules(advisor.Selection{Paths: s.rulePaths()})
	if err != nil {
		return err
	}
	manual, err := manualOf(args[0], loaded, parse(s, "verbose", parseBool))
	style := s.style("")
	if err := errors.Join(err, s.err()); err != nil {
		return err
	}
	return text.WriteManual(cmd.OutOrStdout(), manual, style)
}

func manualOf(name string, loaded []*rules.Rule, verbose bool) (string, error) {
	var known []string
	for _, rule := range loaded {
		if known = append(known, rule.ID); rule.ID == name && verbose {
			return reference.Rule(rule.Spec) + reference.Condition(rule.Spec), nil
		} else if rule.ID == name {
			return reference.Rule(rule.Spec), nil
		}
	}
	for _, subject := range advisor.Subjects() {
		if known = append(known, subject.Name); subject.Name == name {
			return reference.Facts([]*fact.Object{subject}), nil
		}
	}
	return "", fmt.Errorf("there is no rule or subject %q%s", name, cmp.Or(suggest.Hint(name, known), "; jvmadvise rules list shows the rules"))
}
