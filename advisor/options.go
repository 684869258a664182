package advisor

import (
	"fmt"

	"github.com/jvmadvise/jvmadvise/advisor/facts"
	"github.com/jvmadvise/jvmadvise/advisor/facts/optionfacts"
	"github.com/jvmadvise/jvmadvise/advisor/facts/runfacts"
	"github.com/jvmadvise/jvmadvise/advisor/plan"
	"github.com/jvmadvise/jvmadvise/diag"
	"github.com/jvmadvise/jvmadvise/gclog/event"
	"github.com/jvmadvise/jvmadvise/gclog/stats"
	"github.com/jvmadvise/jvmadvise/hotspot"
	"github.com/jvmadvise/jvmadvise/report"
	"github.com/jvmadvise/jvmadvise/units"
)

var optionSubjects = optionfacts.Subjects

// optionBatches offers the JVM's options to rules, after the runs are prepared.
func (a *Analysis) optionBatches() []facts.Batch {
	if unread := a.runs.given.Unread; unread > 0 {
		a.report.Diagnostics = append(a.report.Diagnostics, diag.Diagnostic{
			File: "--jvm-options", Skipped: unread,
			Message: fmt.Sprintf("%s not read, such as a variable or an argument file; paste the options themselves", units.Plural(unread, "word")),
		})
	}
	if len(a.runs.prepared) == 0 && a.options.JVMOptions != "" {
		if sign, isOpenJ9 := a.runs.given.Options.OpenJ9(); isOpenJ9 {
			a.report.Diagnostics = append(a.report.Diagnostics, diag.Diagnostic{
				File: "--jvm-options", Skipped: len(a.runs.given.Options),
				Message: fmt.Sprintf("not checked, since %s is for OpenJ9; to check a move to HotSpot, leave out OpenJ9's own options", sign),
			})
			return nil
		}
		return []facts.Batch{optionfacts.JVM{Line: a.runs.given, JDK: a.options.JDK}.Batch(&a.facts)}
	}
	var batches []facts.Batch
	for _, prepared := range a.runs.prepared {
		run := prepared.Stats.Run
		line := a.commandLine(run)
		if line.Unread > 0 && a.options.JVMOptions == "" {
			a.report.Diagnostics = append(a.report.Diagnostics, diag.Diagnostic{
				File: run.Files[0], Message: fmt.Sprintf("%s not read, since the JVM's list is cut short or does not show where a value ends; pass --jvm-options", units.Plural(line.Unread, "option")),
			})
		}
		if len(line.Options)+len(line.Misplaced) > 0 && run.JVM.Collector != event.OpenJ9 {
			jvm := optionfacts.JVM{Line: line, FromLog: a.options.JVMOptions == "", JDK: a.options.JDK, Run: prepared.Index, File: run.Files[0], Logged: run.JVM}
			batches = append(batches, jvm.Batch(&a.facts))
		}
	}
	return batches
}

// runOfOptions stands for the JVM that only --jvm-options tells of. It has a
// plan and no figures.
func (a *Analysis) runOfOptions(alarms []*finding, proposals []plan.Proposal) report.Run {
	given, jvm := a.runs.given, event.JVM{JDK: a.options.JDK}
	if chosen := given.Options.Collectors(); len(chosen) == 1 {
		jvm.Collector = chosen[0]
	}
	run := &runfacts.Run{Scan: &a.facts, Stats: stats.Of(&event.Run{Files: []string{}, JVM: jvm}), Options: given.Options, OptionsKnown: given.Unread == 0}
	setting := a.setting(run, alarms)
	if jvm.JDK == 0 {
		setting.JDKs = hotspot.Recorded
	}
	// A miswritten -Xmx is the user's own word on what there is room for.
	for _, o := range given.Options {
		if meant, ok := o.Meant(jvm.JDK); ok && meant.Name == "MaxHeapSize" && setting.Budget.HeapBytes == 0 {
			setting.Budget.HeapBytes, _ = meant.Int()
			setting.Budget.Flag = "--jvm-options"
		}
	}
	summary := run.Summary()
	summary.Plan = plan.Make(setting, proposals)
	return summary
}

// Runs returns the figures of each run that a log or a recording tells of.
func (a *Analysis) Runs() []*stats.Stats {
	runs := make([]*stats.Stats, len(a.runs.prepared))
	for i, run := range a.runs.prepared {
		runs[i] = run.Stats
	}
	return runs
}
