package profilefacts

import (
	"cmp"
	"slices"
	"time"

	"github.com/jvmadvise/jvmadvise/advisor/facts/profilefacts/internal/timeline"
	"github.com/jvmadvise/jvmadvise/profile/model"
	"github.com/jvmadvise/jvmadvise/report"
	"github.com/jvmadvise/jvmadvise/rules/fact"
)

// A stall is the large hiccups of one cause.
type stall struct {
	profile *Profile
	worst   timeline.Hiccup
	count   int
	total   time.Duration
}

// explainHiccups takes in shorter hiccups than usual where the SLA is stricter.
func (p *Profile) explainHiccups() []timeline.Hiccup {
	least := timeline.LargeHiccup
	for _, objective := range p.SLA {
		least = min(least, objective.Limit)
	}
	return p.timeline.Explain(least)
}

func (p *Profile) stalls() (stalls []*stall) {
	for _, h := range p.hiccups() {
		i := slices.IndexFunc(stalls, func(s *stall) bool { return s.worst.Cause == h.Cause })
		if i < 0 {
			i, stalls = len(stalls), append(stalls, &stall{profile: p, worst: h})
		}
		s := stalls[i]
		if s.count, s.total = s.count+1, s.total+h.Longest; h.Longest > s.worst.Longest {
			s.worst = h
		}
	}
	slices.SortStableFunc(stalls, func(a, b *stall) int { return cmp.Compare(b.total, a.total) })
	return stalls
}

var (
	stallSubject = fact.NewObject[*stall]("hiccups", "The large hiccups of each cause, in a hiccup log.")
	stallType    = fact.NewObject[*stall]("Hiccups", "The hiccups with one cause that took 20 ms or more, or missed the SLA. An interval of the log counts as one.")
)

func init() {
	fact.Define(stallSubject, "hiccups", stallType, "The hiccups.", func(s *stall) *stall { return s })
	defineProfileVariables(stallSubject, func(s *stall) *Profile { return s.profile })

	fact.Key(stallType, "cause", "`gc`, `safepoint`, `deoptimization`, `outside` (the JVM stopped no thread then) or `unknown` (nothing shows all its stops).",
		func(s *stall) string { return string(s.worst.Cause) })
	fact.Define(stallType, "compared", fact.Bool, "Whether the GC pauses at the time of the longest are known.",
		func(s *stall) bool { return s.worst.Compared })
	fact.Define(stallType, "detail", fact.String, "The pause or VM operation behind the longest; can be empty.", func(s *stall) string { return s.worst.Detail })
	fact.Define(stallType, "count", fact.Int, "Their number.", func(s *stall) int { return s.count })
	fact.Define(stallType, "of", fact.Int, "The number of large hiccups of any cause.", func(s *stall) int { return len(s.profile.hiccups()) })
	fact.Define(stallType, "total", fact.Duration, "Their lengths, added up.", func(s *stall) time.Duration { return s.total })
	fact.Define(stallType, "max", fact.Duration, "The longest.", func(s *stall) time.Duration { return s.worst.Longest })
	fact.Define(stallType, "move_with", fact.List(fact.String), "The series that rise and fall with the hiccups.", func(s *stall) (names []string) {
		for _, pair := range s.profile.together() {
			if pair.First == report.HiccupSeries {
				names = append(names, pair.Second)
			}
		}
		return names
	})
}

func (s *stall) Subject() *fact.Object     { return stallSubject.Object }
func (s *stall) RunIndex() int             { return s.profile.RunIndex() }
func (s *stall) Identity() string          { return string(s.worst.Cause) }
func (s *stall) Location() report.Location { return s.profile.locateHiccup(s.worst.Hiccup) }

func (p *Profile) locateHiccup(h model.Hiccup) report.Location {
	return report.Location{File: h.File, Line: h.Line, TimeMS: new(p.timeline.OnRunClock(h.Start))}
}
