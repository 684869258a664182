package profilefacts

import (
	"cmp"
	"fmt"
	"slices"
	"sort"
	"time"

	"github.com/jvmadvise/jvmadvise/gclog/event"
	"github.com/jvmadvise/jvmadvise/profile/model"
	"github.com/jvmadvise/jvmadvise/report"
	"github.com/jvmadvise/jvmadvise/rules/fact"
)

// A hiccup is a large one, explained.
type hiccup struct {
	model.Hiccup
	cause  report.HiccupCause
	detail string
	// compared is set when the GC pauses of that time are known.
	compared bool
}

// largeHiccup is the least that is explained, unless an SLA is stricter. A
// busy machine's scheduler causes shorter ones all the time.
const largeHiccup = 20 * time.Millisecond

func (p *Profile) explainHiccups() (hiccups []hiccup) {
	least := largeHiccup
	for _, objective := range p.SLA {
		least = min(least, objective.Limit)
	}
	for _, interval := range p.Hiccups.Intervals {
		if interval.Longest >= least {
			h := hiccup{Hiccup: interval, cause: report.Unexplained}
			if p.alignment.holds && p.covers(p.Binding.Run, interval) {
				h.cause, h.detail = p.explain(interval)
				h.compared = p.Binding.Run.Logged.Pauses
			}
			hiccups = append(hiccups, h)
		}
	}
	return hiccups
}

// covers reports whether a run's evidence takes in the time of a hiccup.
func (p *Profile) covers(run *event.Run, h model.Hiccup) bool {
	if run == p.Profile.Run {
		return run.First <= max(h.Start, h.Start+h.Duration-h.Longest) && h.Start+h.Duration <= run.Last+h.Duration/2
	}
	// A log says nothing while nothing happens, so it reaches some way past its last record.
	const silence = 10 * time.Minute
	start := h.Start + p.Binding.Offset
	return run.First <= start+h.Duration && start <= run.Last+silence
}

func (p *Profile) explain(h model.Hiccup) (report.HiccupCause, string) {
	from, to := h.Start-h.Longest-p.alignment.slack, h.Start+h.Duration+p.alignment.slack
	run, offset := p.Binding.Run, p.Binding.Offset
	complete := run.Logged.Safepoints
	// Even by default a recording has the safepoints of 10 ms or more.
	if recorded := p.Profile.Run; !complete && recorded != nil && recorded.Logged.Pauses && p.covers(recorded, h) {
		run, offset, complete = recorded, 0, true
	}
	stops := stopsIn(run, from+offset, to+offset)
	if worst, held := longestHold(stops); held >= h.Longest/2 {
		return worst.cause, worst.detail
	}
	// Deoptimisation stops no other thread, but the compilers and the interpreter then compete for the CPUs.
	const burst, mostDelay = 20, 100 * time.Millisecond
	all := p.JIT.Deoptimizations
	before := func(at time.Duration) int { return sort.Search(len(all), func(i int) bool { return all[i].At >= at }) }
	if count := before(h.Start+h.Duration) - before(h.Start-h.Longest); count >= burst && h.Longest < mostDelay {
		return report.FromDeoptimization, fmt.Sprintf("%d deoptimisations", count)
	}
	if !complete {
		return report.Unexplained, ""
	}
	return report.FromOutside, ""
}

// A stall is the large hiccups of one cause.
type stall struct {
	profile *Profile
	worst   hiccup
	count   int
	total   time.Duration
}

func (p *Profile) stalls() (stalls []*stall) {
	for _, h := range p.hiccups() {
		i := slices.IndexFunc(stalls, func(s *stall) bool { return s.worst.cause == h.cause })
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
		func(s *stall) string { return string(s.worst.cause) })
	fact.Define(stallType, "compared", fact.Bool, "Whether the GC pauses at the time of the longest are known.",
		func(s *stall) bool { return s.worst.compared })
	fact.Define(stallType, "detail", fact.String, "The pause or VM operation behind the longest; can be empty.", func(s *stall) string { return s.worst.detail })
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
func (s *stall) Identity() string          { return string(s.worst.cause) }
func (s *stall) Location() report.Location { return s.profile.locateHiccup(s.worst.Hiccup) }

func (p *Profile) locateHiccup(h model.Hiccup) report.Location {
	return report.Location{File: h.File, Line: h.Line, TimeMS: new(p.onRunClock(h.Start))}
}
