package profilefacts

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"github.com/jvmadvise/jvmadvise/advisor/facts/runfacts"
	"github.com/jvmadvise/jvmadvise/profile/model"
	"github.com/jvmadvise/jvmadvise/report"
	"github.com/jvmadvise/jvmadvise/rules/fact"
)

type hiccupObjective struct {
	profile *Profile
	runfacts.Objective
	measured time.Duration
}

// CheckSLA returns an error if the profile has a hiccup log that cannot decide an objective.
func (p *Profile) CheckSLA() error {
	if len(p.Hiccups.Intervals) > 0 && len(p.objectives()) < len(p.SLA) {
		return fmt.Errorf("%s: its histograms cannot be read, so only max can be held against the SLA; log with jHiccup 2.0.7 or later", p.Hiccups.Intervals[0].File)
	}
	return nil
}

func (p *Profile) objectives() (objectives []*hiccupObjective) {
	for _, o := range p.SLA {
		if measured, known := p.Hiccups.Quantile(o.Percentile / 100); known {
			objectives = append(objectives, &hiccupObjective{p, o, measured})
		}
	}
	return objectives
}

var (
	hiccupObjectiveSubject = fact.NewObject[*hiccupObjective]("hiccup_objective", "Each objective of `--sla`, for each hiccup log.")
	hiccupObjectiveType    = fact.NewObject[*hiccupObjective]("HiccupObjective", "A limit on one percentile of all the measurements in a hiccup log.")
)

func init() {
	fact.Define(hiccupObjectiveSubject, "objective", hiccupObjectiveType, "The objective.", func(o *hiccupObjective) *hiccupObjective { return o })
	defineProfileVariables(hiccupObjectiveSubject, func(o *hiccupObjective) *Profile { return o.profile })

	fact.Define(hiccupObjectiveType, "name", fact.String, "`max`, or a percentile such as `p99.9`.", func(o *hiccupObjective) string { return o.Name })
	fact.Define(hiccupObjectiveType, "limit", fact.Duration, "The least length that misses it.", func(o *hiccupObjective) time.Duration { return o.Limit })
	fact.Define(hiccupObjectiveType, "measured", fact.Duration, "The log's figure.", func(o *hiccupObjective) time.Duration { return o.measured })
	fact.Define(hiccupObjectiveType, "causes", fact.List(stallType), "The large hiccups by cause, the most time first.", func(o *hiccupObjective) []*stall { return o.profile.stalls() })
}

func (o *hiccupObjective) Subject() *fact.Object { return hiccupObjectiveSubject.Object }
func (o *hiccupObjective) RunIndex() int         { return o.profile.RunIndex() }
func (o *hiccupObjective) Identity() string      { return o.Name }

func (o *hiccupObjective) Location() report.Location {
	return o.profile.locateHiccup(slices.MaxFunc(o.profile.Hiccups.Intervals, func(a, b model.Hiccup) int { return cmp.Compare(a.Longest, b.Longest) }))
}
