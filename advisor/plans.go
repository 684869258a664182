package advisor

import (
	"slices"

	"github.com/jvmadvise/jvmadvise/advisor/facts"
	"github.com/jvmadvise/jvmadvise/advisor/facts/runfacts"
	"github.com/jvmadvise/jvmadvise/advisor/plan"
	"github.com/jvmadvise/jvmadvise/gclog/stats"
	"github.com/jvmadvise/jvmadvise/report"
	"github.com/jvmadvise/jvmadvise/rules"
)

// planRuns makes each run's plan.
func (a *Analysis) planRuns(proposals []proposal) {
	slices.SortStableFunc(proposals, func(p, q proposal) int { return byMerit(p.finding, q.finding) })
	alarms := a.alarmsByRun()
	byRun := make([][]plan.Proposal, len(alarms))
	for _, p := range proposals {
		if p.run >= 0 && (!p.finding.hasTag(symptomTag) || !slices.ContainsFunc(alarms[p.run], p.finding.mayComeFrom)) {
			byRun[p.run] = append(byRun[p.run], plan.Proposal{Change: p.Change, Rule: p.finding.Rule.ID, Severity: p.finding.Severity, Binding: p.finding.hasTag(limitTag)})
		}
	}
	for i, run := range a.runs.prepared {
		a.report.Runs[i].Plan = plan.Make(a.setting(run, alarms[i]), byRun[i])
	}
	if len(a.runs.prepared) == 0 && a.options.JVMOptions != "" {
		a.report.Runs = append(a.report.Runs, a.runOfOptions(alarms[0], byRun[0]))
	}
}

func (a *Analysis) setting(run *runfacts.Run, alarms []*finding) plan.Setting {
	jvm := run.Stats.Run.JVM
	s := plan.Setting{
		Options: run.Options, Complete: run.OptionsKnown, JDKs: plan.Candidates(jvm), Collector: run.Collector(),
		Goal: a.facts.Goal, Budget: run.Budget(), MemoryBytes: run.Memory(), InitialHeapBytes: run.InitialHeap(),
	}
	for _, f := range alarms {
		if f.hasTag(needsCodeTag) {
			s.Incurable = append(s.Incurable, f.Rule.ID)
		}
		if f.hasTag(optionsTag) && f.Severity == report.Error {
			s.Faults = append(s.Faults, f.Rule.ID)
		}
	}
	if a.options.JDK != 0 {
		s.JDKs = []int{a.options.JDK}
	}
	_, exact := run.MaxHeap()
	s.HeapBytes, _ = run.HeapSize()
	s.HeapGuessed = !exact
	if live := run.Stats.Live(); live != nil {
		s.Unsettled = live.Unsettled
		if live.Basis != stats.YoungGCs {
			s.LiveBytes = live.Bytes
		}
	}
	return s
}

// These tags mean something to a plan.
const (
	// needsCodeTag marks a rule whose finding no option cures.
	needsCodeTag = "needs-code"
	// symptomTag marks a rule whose changes are a last resort, for when none of its causes is found.
	symptomTag = "symptom"
	// limitTag marks a rule that enforces a limit of the user's. Its changes win any conflict.
	limitTag = "limit"
	// optionsTag marks the options lint, whose errors keep a JVM from starting.
	optionsTag = "options"
)

func (f *finding) mayComeFrom(cause *finding) bool {
	return slices.Contains(f.Rule.Spec.CausedBy.Values(), cause.Rule.ID)
}

// alarmsByRun lists the warnings and errors of each run. Without a log, the
// options alone stand for one.
func (a *Analysis) alarmsByRun() [][]*finding {
	alarms := make([][]*finding, max(len(a.runs.prepared), 1))
	for _, f := range a.findings {
		if run, ok := f.Item.(facts.OfRun); ok && run.RunIndex() >= 0 && f.Severity >= report.Warning {
			alarms[run.RunIndex()] = append(alarms[run.RunIndex()], f)
		}
	}
	return alarms
}

// A proposal is an option change, with the finding behind it.
type proposal struct {
	rules.Change
	finding *finding
	// run is the index of the run that the finding is about.
	run int
}

// proposals gathers the changes of the findings that are reported.
func (a *Analysis) proposals() []proposal {
	var proposals []proposal
	for _, f := range a.findings {
		ofRun, ok := f.Item.(facts.OfRun)
		if !ok || len(f.Rule.Spec.Changes) == 0 {
			continue
		}
		changes, err := f.Changes()
		if err != nil {
			a.fail(f.Rule, f.Item, err)
		}
		for _, change := range changes {
			proposals = append(proposals, proposal{change, f, ofRun.RunIndex()})
		}
	}
	return proposals
}
