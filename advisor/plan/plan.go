// Package plan turns the option changes that rules propose into one set that a
// JVM takes without a warning.
//
// It changes only what some finding asks for, and what must follow from that.
// It grows the heap only within a known limit, and without a goal it keeps any
// collector that the JDK still has. What it leaves out, it explains in a note.
// It knows HotSpot's options, not OpenJ9's.
package plan

import (
	"slices"

	"github.com/jvmadvise/jvmadvise/advisor/facts"
	"github.com/jvmadvise/jvmadvise/gclog/event"
	"github.com/jvmadvise/jvmadvise/gclog/stats"
	"github.com/jvmadvise/jvmadvise/hotspot"
	"github.com/jvmadvise/jvmadvise/report"
	"github.com/jvmadvise/jvmadvise/rules"
)

// A Setting is the JVM that a plan is for. A zero field is unknown.
type Setting struct {
	// Options are those that it ran with; all of them if Complete is set.
	Options  hotspot.Options
	Complete bool
	// JDKs are the releases that it may run on next. The plan suits them all.
	JDKs      []int
	Collector event.Collector
	Goal      facts.Goal

	Budget facts.Budget
	// MemoryBytes is what percentages of memory are taken of.
	MemoryBytes                            int64
	HeapBytes, InitialHeapBytes, LiveBytes int64
	// HeapGuessed is set when HeapBytes is only the most that was committed.
	HeapGuessed bool
	// Unsettled is growth of the heap in use that is not seen to level off.
	Unsettled stats.Rise
	// Incurable names the findings that only a change to the code cures.
	Incurable []string
	// Faults names the errors in the options. Some have no one cure to propose.
	Faults []string
}

// A Proposal is a change that a finding asks for.
type Proposal struct {
	rules.Change
	Rule     string
	Severity report.Severity
	// Binding is set if it keeps the JVM within a limit that the user gave.
	Binding bool
}

// Make settles the proposals. Where they conflict a binding one wins, then
// the more severe, and of equals the earlier.
func Make(setting Setting, proposals []Proposal) report.Plan {
	if setting.Collector == event.OpenJ9 {
		proposals = nil
	}
	d := &draft{Setting: setting, options: slices.Clone(setting.Options), demands: settle(proposals)}
	d.plan = report.Plan{Add: []string{}, Remove: []string{}, Changes: []report.Change{}, Notes: []string{}, Complete: setting.Complete}
	for _, rule := range setting.Incurable {
		d.note("No option cures %s: it takes a change to the application. Options can only buy time.", rule)
	}
	for _, rule := range setting.Faults {
		if !slices.ContainsFunc(proposals, func(p Proposal) bool { return p.Rule == rule }) {
			d.note("The plan does not settle %s. Mend that by hand, or the JVM may not start.", rule)
		}
	}
	d.chooseCollector()
	d.sizeHeap()
	for _, demand := range d.demands {
		d.meet(demand)
	}
	d.noteUnknowns()
	d.plan.Options = slices.DeleteFunc(d.options, func(o hotspot.Option) bool { return !o.IsTuning() }).Strings()
	if i := slices.IndexFunc(d.plan.Add, isUnlock); i >= 0 {
		d.note("%s must come before the options that it unlocks.", d.plan.Add[i])
		d.plan.Add, d.plan.Options = unlocksFirst(d.plan.Add), unlocksFirst(d.plan.Options)
	}
	return d.plan
}
