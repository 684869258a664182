package main

import (
	"github.com/spf13/cobra"

	"github.com/jvmadvise/jvmadvise/advisor"
	"github.com/jvmadvise/jvmadvise/advisor/facts"
	"github.com/jvmadvise/jvmadvise/report"
)

func addRuleFlags(cmd *cobra.Command) {
	cmd.Flags().StringArray("rules", nil, "add the rules in this file or folder `PATH`; repeatable")
}

// addInputFlags adds the flags that say how inputs are read and judged.
func addInputFlags(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.String("jvm-options", "", "the `OPTIONS` that the JVM ran with; unified logs do not say")
	flags.String("jdk", "", "advise for JDK `N`, also to check options before an upgrade")
	flags.String("goal", "", "what matters most, as a `GOAL`: latency, throughput or footprint")
	flags.String("heap-limit", "", "the largest heap `SIZE` that a plan may use")
	flags.String("memory-limit", "", "the container's memory `SIZE`; a plan leaves room for what is not heap")
	flags.String("sla", "", "a pause `BUDGET`, such as 'p99.9<20ms,max<100ms'")
	flags.String("since", "", "ignore what came before this `TIME`: an uptime such as 5m, or a date")
	flags.String("until", "", "ignore what came after this `TIME`")
	flags.StringArray("classpath", nil, "libraries on this `PATH` inform the analysis and get no findings")
	flags.Bool("libraries", false, "give findings in nested libraries too")
	flags.StringArray("source-root", nil, "look for sources in this `DIR` (default: the repository around the working folder)")
	complete(cmd, "goal", facts.Goals...)
}

// addSelectionFlags adds the flags that say which findings are wanted.
func addSelectionFlags(cmd *cobra.Command) {
	addRuleSelectionFlags(cmd)
	addScopeFlags(cmd)
}

func addRuleSelectionFlags(cmd *cobra.Command) {
	addRuleFlags(cmd)
	flags := cmd.Flags()
	flags.StringSlice("rule", nil, "run only the rules with this `ID` or tag; repeatable")
	flags.StringSlice("disable", nil, "turn off the rules with this `ID` or tag")
	flags.StringSlice("enable", nil, "turn disabled rules with this `ID` or tag on again")
	for _, name := range []string{"rule", "disable", "enable"} {
		_ = cmd.RegisterFlagCompletionFunc(name, completeRules) // fails only for an unknown flag
	}
}

func addScopeFlags(cmd *cobra.Command) {
	cmd.Flags().StringSlice("include", nil, "give findings only in this `PACKAGE` or class pattern")
	cmd.Flags().StringSlice("exclude", nil, "give no findings in this `PACKAGE` or class pattern")
}

func complete(cmd *cobra.Command, flag string, words ...string) {
	_ = cmd.RegisterFlagCompletionFunc(flag, cobra.FixedCompletions(words, cobra.ShellCompDirectiveNoFileComp))
}

func completeRules(cmd *cobra.Command, _ []string, _ string) ([]string, cobra.ShellCompDirective) {
	var ids []string
	if s, err := loadSettings(cmd); err == nil {
		loaded, _ := advisor.LoadRules(advisor.Selection{Paths: s.rulePaths()})
		for _, rule := range loaded {
			ids = append(ids, rule.ID+"\t"+report.Printable(rule.Spec.Title.Value))
		}
	}
	return ids, cobra.ShellCompDirectiveNoFileComp
}
