package report

import (
	"fmt"
	"slices"
)

// A Fold is findings that a person reads as one: the best, and its repeats.
type Fold struct {
	Finding
	Also []Finding
	// Omitted counts the findings that are not listed: for notes those of the
	// rule, and for a problem those of its group, on the last of the group's folds.
	Omitted int
	// Cause is the finding that this one is a symptom of, or nil.
	Cause *Finding
}

// Fold groups the findings for people, and keeps their order. Problems are
// errors and warnings, and the notes that cause them; they fold by rule and
// group, and across runs. The other notes fold by rule, unless expandNotes
// makes problems of them all.
func (r *Report) Fold(expandNotes bool) (problems, notes []Fold) {
	byFingerprint, causes := map[string]*Finding{}, map[string]bool{}
	for i, f := range r.Findings {
		byFingerprint[f.Fingerprint] = &r.Findings[i]
		if f.CausedBy != nil && f.Severity > Note {
			causes[*f.CausedBy] = true
		}
	}
	type key struct {
		problem     bool
		rule, group string
		severity    Severity
		// nth keeps apart a rule's findings in one run, which differ in more than their place.
		run, nth int
	}
	positions, seenInRun := map[key]int{}, map[key]int{}
	for _, f := range r.Findings {
		k, into := key{rule: f.Rule}, &notes
		if f.Severity > Note || causes[f.Fingerprint] || expandNotes {
			k, into = key{problem: true, rule: f.Rule, group: f.Group, severity: f.Severity}, &problems
		}
		if inRun := k; k.problem && f.Location.Class == "" {
			if f.Run != nil {
				inRun.run = *f.Run
			}
			seenInRun[inRun]++
			k.nth = seenInRun[inRun]
		}
		if i, found := positions[k]; found {
			(*into)[i].Also = append((*into)[i].Also, f)
			continue
		}
		positions[k] = len(*into)
		fold := Fold{Finding: f}
		if f.CausedBy != nil {
			fold.Cause = byFingerprint[*f.CausedBy]
		}
		*into = append(*into, fold)
	}
	for _, rule := range r.Rules {
		if i := slices.IndexFunc(notes, func(f Fold) bool { return f.Rule == rule.ID }); i >= 0 {
			notes[i].Omitted = rule.Omitted
		} else {
			countOmitted(problems, rule)
		}
	}
	return problems, notes
}

func countOmitted(folds []Fold, rule Rule) {
	counted := map[string]bool{}
	for i, fold := range slices.Backward(folds) {
		if fold.Rule == rule.ID && !counted[fold.Group] {
			folds[i].Omitted, counted[fold.Group] = rule.OmittedByGroup[fold.Group], true
		}
	}
}

// More counts the findings that the fold stands for beyond its first.
func (f Fold) More() int { return len(f.Also) + f.Omitted }

// A SharedPlan is a plan, and the runs that it is for.
type SharedPlan struct {
	Plan
	// Runs are their names.
	Runs []string
}

// Plans lists the plans that say anything, each once.
func (r *Report) Plans() []SharedPlan {
	var plans []SharedPlan
	known := map[string]int{}
	for run, name := range r.RunNames() {
		plan := r.Runs[run].Plan
		if len(plan.Add)+len(plan.Remove)+len(plan.Notes) == 0 {
			continue
		}
		key := fmt.Sprintf("%q %q %q", plan.Add, plan.Remove, plan.Notes)
		if _, ok := known[key]; !ok {
			known[key], plans = len(plans), append(plans, SharedPlan{Plan: plan})
		}
		shared := &plans[known[key]]
		shared.Runs = append(shared.Runs, name)
	}
	return plans
}

// Supplies groups the rules that were not evaluated by what would let them be.
func (r *Report) Supplies() []NotEvaluated {
	var groups []NotEvaluated
	for _, lack := range r.NotEvaluated {
		i := slices.IndexFunc(groups, func(g NotEvaluated) bool { return g.Supply == lack.Supply })
		if i < 0 {
			i, groups = len(groups), append(groups, NotEvaluated{Fact: lack.Fact, Supply: lack.Supply})
		}
		groups[i].Rules = append(groups[i].Rules, lack.Rules...)
	}
	return groups
}
