package main

import (
	"github.com/spf13/cobra"

	"github.com/jvmadvise/jvmadvise/advisor"
	"github.com/jvmadvise/jvmadvise/report"
	"github.com/jvmadvise/jvmadvise/report/json"
	"github.com/jvmadvise/jvmadvise/report/text"
)

func newQueryCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "query EXPR INPUT...",
		Short: "Try a CEL expression on real inputs",
		Long: `Query prints what a condition matches, with the facts of the variables in it, so
that a rule can be tried before it is written. Any other expression is printed
for every item.`,
		Example: `  jvmadvise query 'call.name == "format" && site.loop_depth > 0' app.jar
  jvmadvise query 'run.pauses.max' gc.log`,
		Args: cobra.MinimumNArgs(1),
		RunE: runQuery,
	}
	addInputFlags(cmd)
	addScopeFlags(cmd)
	flags := cmd.Flags()
	flags.String("on", "", "the `SUBJECT` (default: told from the variables)")
	flags.Bool("all", false, "print every fact of a match")
	flags.Bool("json", false, "print JSON")
	flags.String("max-findings", "5", "list the first `N` matches; 0 for all")
	return cmd
}

func runQuery(cmd *cobra.Command, args []string) error {
	s, err := loadSettings(cmd)
	if err != nil {
		return err
	}
	options, style := s.options(), s.style("")
	options.MaxFindings = parse(s, "max-findings", parseCount)
	if err := s.err(); err != nil {
		return err
	}
	query := advisor.Query{Expression: args[0], On: s.GetString("on"), AllFacts: s.GetBool("all")}
	answer, err := withProgress(cmd, options, func(options advisor.Options) (*report.Answer, error) {
		return advisor.Ask(cmd.Context(), query, expandWildcards(args[1:]), options)
	})
	if err != nil {
		return err
	}
	if s.GetBool("json") {
		return json.Write(cmd.OutOrStdout(), answer)
	}
	return text.WriteAnswer(cmd.OutOrStdout(), answer, style)
}
