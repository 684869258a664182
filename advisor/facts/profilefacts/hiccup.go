package profilefacts

import (
	"cmp"
	"fmt"
	"slices"
	"sort"
	"strings"
	"time"

	"github.com/jvmadvise/jvmadvise/advisor/facts/runfacts"
	"github.com/jvmadvise/jvmadvise/gclog/event"
	"github.com/jvmadvise/jvmadvise/profile/model"
	"github.com/jvmadvise/jvmadvise/report"
	"github.com/jvmadvise/jvmadvise/rules/fact"
)

// A cause is what a hiccup is put down to.
type cause string

const (
	causeGC             cause = "gc"
	causeSafepoint      cause = "safepoint"
	causeDeoptimization cause = "deoptimization"
	causeOutside        cause = "outside"
	causeUnknown        cause = "unknown"
)

// A hiccup is a large one, explained.
type hiccup struct {
	model.Hiccup
	cause  cause
	detail string
}

// largeHiccup is the least that is explained, unless an SLA is stricter. A
// busy machine's scheduler causes shorter ones all the time.
const largeHiccup = 20 * time.Millisecond

func (p *Profile) explainHiccups() (hiccups []hiccup) {
	least := largeHiccup
	for _, objective := range p.SLA {
		least = min(least, objective.Limit)
	}
	comparable := len(p.Hiccups.Intervals) > 0 && p.Binding.Run != nil && p.hiccupsLineUp()
	for _, interval := range p.Hiccups.Intervals {
		if interval.Longest >= least {
			h := hiccup{Hiccup: interval, cause: causeUnknown}
			if comparable {
				h.cause, h.detail = p.explain(interval)
			}
			hiccups = append(hiccups, h)
		}
	}
	return hiccups
}

// slack is how far the hiccup log's clock may be from the run's. Without dates
// both are taken to start together, though an agent's starts once the JVM is up.
func (p *Profile) slack() time.Duration {
	if p.Binding.Synchronized && !p.Origin.IsZero() {
		return 20 * time.Millisecond
	}
	return time.Second
}

// window returns when, on the run's clock, a stop must have begun to cause a hiccup.
func (p *Profile) window(h model.Hiccup) (from, to time.Duration) {
	start := h.Start + p.Binding.Offset
	return start - h.Longest - p.slack(), start + h.Duration + p.slack()
}

// hiccupsLineUp checks the clocks: most of the longest pauses must show as hiccups.
func (p *Profile) hiccupsLineUp() bool {
	const probes = 5
	run, intervals := p.Binding.Run, p.Hiccups.Intervals
	first, _ := p.window(intervals[0])
	_, last := p.window(intervals[len(intervals)-1])
	var longest []*event.Pause
	for pause := range run.Pauses.All() {
		if pause.Duration >= largeHiccup && pause.Start > first+2*p.slack() && pause.Start+pause.Duration < last-2*p.slack() {
			longest = append(longest, pause)
		}
	}
	slices.SortStableFunc(longest, func(a, b *event.Pause) int { return cmp.Compare(b.Duration, a.Duration) })
	longest = longest[:min(len(longest), probes)]
	shown := 0
	for _, pause := range longest {
		if slices.ContainsFunc(intervals, func(h model.Hiccup) bool {
			from, to := p.window(h)
			return from <= pause.Start && pause.Start <= to && h.Longest >= pause.Duration/2
		}) {
			shown++
		}
	}
	return run.Clock != event.Untimed && 2*shown >= len(longest)
}

// A stop is a time for which the JVM held its threads.
type stop struct {
	start, duration time.Duration
	cause           cause
	detail          string
}

func (p *Profile) explain(h model.Hiccup) (cause, string) {
	from, to := p.window(h)
	log := p.Binding.Run
	stops := stopsIn(log, from, to)
	// A log's last record can be long before the JVM's end, but a hiccup well past it is not covered.
	covered := log.Logged.Safepoints && h.Start+p.Binding.Offset+h.Duration >= log.First && from <= log.Last+time.Minute
	// A recording has at least the safepoints of 10 ms or more, even when it has not all.
	if recorded := p.Profile.Run; recorded != nil && recorded.First <= h.Start+h.Duration && h.Start <= recorded.Last {
		covered = covered || p.Events["jdk.ActiveSetting"] > 0 || recorded.Safepoints.Len() > 0
		if recorded != log && !log.Logged.Safepoints {
			stops = stopsIn(recorded, from-p.Binding.Offset, to-p.Binding.Offset)
		}
	}
	if worst, held := longestHold(stops); held >= h.Longest/2 {
		return worst.cause, worst.detail
	}
	// Deoptimisation stops no other thread, but the compilers and the interpreter then compete for the CPUs.
	const burst, mostDelay = 20, 100 * time.Millisecond
	all := p.JIT.Deoptimizations
	before := func(at time.Duration) int { return sort.Search(len(all), func(i int) bool { return all[i].At >= at }) }
	if count := before(h.Start+h.Duration) - before(h.Start-h.Longest); count >= burst && h.Longest < mostDelay {
		return causeDeoptimization, fmt.Sprintf("%d deoptimisations", count)
	}
	if !covered {
		return causeUnknown, ""
	}
	return causeOutside, ""
}

// stopsIn returns a run's stops that begin in a stretch of time, in order.
func stopsIn(run *event.Run, from, to time.Duration) (stops []stop) {
	pauses := run.Pauses.From(func(p *event.Pause) bool { return p.Start >= from })
	for pause := range pauses.All() {
		if pause.Start > to {
			break
		}
		s := stop{pause.Start, pause.Duration, causeGC, pause.Kind.String() + " GC"}
		// A pause whose threads hardly ran was itself held up.
		if wall := pause.Real.Duration(); wall >= 5*largeHiccup && pause.User.Duration()+pause.Sys.Duration() < wall/10 {
			s.cause, s.detail = causeOutside, "a GC pause that got no CPU"
		}
		stops = append(stops, s)
	}
	collections := stops
	safepoints := run.Safepoints.From(func(s *event.Safepoint) bool { return s.Start >= from })
	for safepoint := range safepoints.All() {
		if safepoint.Start > to {
			break
		}
		s := safepointStop(safepoint)
		for len(collections) > 0 && collections[0].end() < s.start {
			collections = collections[1:]
		}
		if !s.spentOn(collections) {
			stops = append(stops, s)
		}
	}
	stalls := run.Stalls.From(func(s *event.Stall) bool { return s.Start >= from })
	for stall := range stalls.All() {
		if stall.Start > to {
			break
		}
		stops = append(stops, stop{stall.Start, stall.Duration, causeGC, "allocation stall"})
	}
	slices.SortStableFunc(stops, func(a, b stop) int { return cmp.Compare(a.start, b.start) })
	return stops
}

func safepointStop(safepoint *event.Safepoint) stop {
	s := stop{safepoint.Start, safepoint.Stopped.Duration(), causeSafepoint, cmp.Or(safepoint.Operation.String(), "a safepoint")}
	if strings.Contains(s.detail, "Deoptimize") {
		s.cause = causeDeoptimization
	} else if safepoint.Reach.Duration() > s.duration/2 {
		s.detail = "waiting for threads to stop"
	}
	return s
}

func (s stop) end() time.Duration { return s.start + s.duration }

// spentOn reports whether a safepoint went mainly to some of these pauses, which are in order.
func (s stop) spentOn(pauses []stop) bool {
	// A log gives times to the millisecond.
	const rounding = 2 * time.Millisecond
	var paused time.Duration
	for ; len(pauses) > 0 && pauses[0].start < s.end()+rounding; pauses = pauses[1:] {
		paused += pauses[0].duration
	}
	return paused > 0 && paused+rounding >= s.duration/2
}

// longestHold finds the longest unbroken series of stops, and the longest stop in it.
func longestHold(stops []stop) (worst stop, held time.Duration) {
	// A sleeping thread needs about this long between two stops to wake and read the clock.
	const gap = 2 * time.Millisecond
	var (
		start, end time.Duration
		longest    stop
	)
	for i, s := range stops {
		if i == 0 || s.start > end+gap {
			start, end, longest = s.start, s.start, s
		}
		if end = max(end, s.end()); s.duration > longest.duration {
			longest = s
		}
		if end-start > held {
			worst, held = longest, end-start
		}
	}
	return worst, held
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
	fact.Define(stallType, "compared", fact.Bool, "Whether there was a GC log or a recording, on the same clock, to hold them against.",
		func(s *stall) bool { return s.profile.Binding.Run != nil && s.profile.hiccupsLineUp() })
	fact.Define(stallType, "detail", fact.String, "The pause or VM operation behind the longest; can be empty.", func(s *stall) string { return s.worst.detail })
	fact.Define(stallType, "count", fact.Int, "Their number.", func(s *stall) int { return s.count })
	fact.Define(stallType, "of", fact.Int, "The number of large hiccups of any cause.", func(s *stall) int { return len(s.profile.hiccups()) })
	fact.Define(stallType, "total", fact.Duration, "Their lengths, added up.", func(s *stall) time.Duration { return s.total })
	fact.Define(stallType, "max", fact.Duration, "The longest.", func(s *stall) time.Duration { return s.worst.Longest })
	fact.Define(stallType, "move_with", fact.List(fact.String), "The series that rise and fall with the hiccups.", func(s *stall) (names []string) {
		for _, pair := range s.profile.together() {
			if pair.First == hiccupSeries {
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
