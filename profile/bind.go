package profile

import (
	"cmp"
	"slices"
	"sort"
	"strings"
	"time"

	"github.com/jvmadvise/jvmadvise/gclog/event"
	"github.com/jvmadvise/jvmadvise/profile/model"
)

// A Binding ties a profile to the run of its process.
type Binding struct {
	// Run is nil when the profile goes with none.
	Run *event.Run
	// Offset turns a time of the profile into one of the run. It is a guess,
	// that both began together, unless Synchronized is set.
	Offset       time.Duration
	Synchronized bool
}

// Bind finds the GC log of a profile's process. Most logs have neither a date
// nor a process id, so a recording is known by its collections. Failing that, an
// only log is taken for an only profile's, unless something tells them apart.
func Bind(p *model.Profile, logs []*event.Run, onlyProfile bool) Binding {
	var possible []Binding
	for _, log := range logs {
		b := align(p, log)
		switch compare(p, b) {
		case same:
			return b
		case undecided:
			possible = append(possible, b)
		}
	}
	if len(possible) == 1 && (onlyProfile || !possible[0].Run.Origin.IsZero() && !p.Origin.IsZero()) {
		return possible[0]
	}
	return Binding{}
}

func align(p *model.Profile, log *event.Run) Binding {
	switch {
	case p.Clock == event.Uptime && log.Clock == event.Uptime:
		return Binding{Run: log, Synchronized: true}
	case !p.Origin.IsZero() && !log.Origin.IsZero():
		return Binding{Run: log, Offset: p.Origin.Sub(log.Origin), Synchronized: true}
	}
	return Binding{Run: log}
}

type likeness int

const (
	undecided likeness = iota
	same
	different
)

func compare(p *model.Profile, b Binding) likeness {
	log := b.Run
	if differ(p.Process.JDK, log.JVM.JDK) || log.JVM.Unified && p.Process.JDK == 8 {
		return different
	}
	if p.Run != nil && (differ(p.Run.JVM.Collector, log.JVM.Collector) || differ(p.Run.JVM.MaxHeapBytes>>25, log.JVM.MaxHeapBytes>>25)) {
		return different
	}
	if p.Run != nil && b.Synchronized {
		if verdict := compareCollections(p.Run, b); verdict != undecided {
			return verdict
		}
	}
	switch {
	case (p.Origin.IsZero() || log.Origin.IsZero()) && plausible(p, log):
		return undecided
	case p.Origin.IsZero() || log.Origin.IsZero():
		return different
	case p.Clock == event.Uptime && log.Clock == event.Uptime && p.Origin.Sub(log.Origin).Abs() < sameStart:
		return same
	case p.Clock == event.Uptime && log.Clock == event.Uptime:
		return different
	case overlapping(p.Origin.Add(p.First), p.Origin.Add(p.Last), log.Origin.Add(log.First), log.Origin.Add(log.Last)):
		return undecided
	}
	return different
}

// plausible is what can be checked without dates or collections in common: that
// the JVM was logging, and that the log does not miss all the recorded pauses.
func plausible(p *model.Profile, log *event.Run) bool {
	logsGC := func(option string) bool {
		return strings.HasPrefix(option, "-Xlog") || strings.HasPrefix(option, "-verbose") || strings.Contains(option, "+PrintGC")
	}
	missed := p.Run != nil && p.Run.Pauses.Len() > 0 && log.Clock == event.Uptime && (p.Run.First > log.Last || p.Run.Last < log.First)
	return !missed && (p.Process.Options == nil || slices.ContainsFunc(p.Process.Options, logsGC))
}

// compareCollections looks in each of the two for the other's longest collections.
func compareCollections(recorded *event.Run, b Binding) likeness {
	log := b.Run
	if !recorded.Logged.Pauses {
		return undecided
	}
	// Only the time that both cover, less the start of the recording, when its events are being turned on.
	from, to := max(log.First, recorded.First+b.Offset+50*time.Millisecond), min(log.Last, recorded.Last+b.Offset)
	cycles := !log.Logged.Pauses
	ours, theirs := collections(recorded, cycles, b.Offset, from, to), collections(log, cycles, 0, from, to)
	ourLongest, theirLongest := longest(ours), longest(theirs)
	probes := len(ourLongest) + len(theirLongest)
	if probes <= 1 {
		return undecided
	}
	// A recording's clock can be the processor's, which starts a little after the JVM's.
	for lag := -rounding; lag <= mostLag; lag += rounding {
		if 2*(countAmong(ourLongest, theirs, lag)+countAmong(theirLongest, ours, -lag)) > probes {
			return same
		}
	}
	return different
}

const (
	// rounding is that of a log's times.
	rounding = time.Millisecond
	mostLag  = 50 * time.Millisecond
)

type collection struct{ start, duration time.Duration }

// collections returns the pauses, or else the cycles, that lie in a stretch of time, in order of their ends.
func collections(run *event.Run, cycles bool, offset, from, to time.Duration) (all []collection) {
	add := func(start, duration time.Duration) {
		if start += offset; from <= start && start+duration <= to {
			all = append(all, collection{start, duration})
		}
	}
	if cycles {
		for cycle := range run.Cycles.All() {
			add(cycle.Start, cycle.Duration)
		}
		// Young cycles end within old ones.
		slices.SortStableFunc(all, func(a, b collection) int { return cmp.Compare(a.end(), b.end()) })
		return all
	}
	for pause := range run.Pauses.All() {
		add(pause.Start, pause.Duration)
	}
	return all
}

func longest(all []collection) []collection {
	const few = 10
	sorted := slices.SortedStableFunc(slices.Values(all), func(a, b collection) int { return cmp.Compare(b.duration, a.duration) })
	return sorted[:min(few, len(sorted))]
}

// countAmong counts the probes that the others have too, so much later.
func countAmong(probes, others []collection, lag time.Duration) (found int) {
	for _, probe := range probes {
		// Clocks drift by up to 1 in 5,000.
		end, slack := probe.end()+lag, rounding+probe.start/5000
		i := sort.Search(len(others), func(i int) bool { return others[i].end() >= end-slack })
		for ; i < len(others) && others[i].end() <= end+slack; i++ {
			if probe.asLongAs(others[i]) {
				found++
				break
			}
		}
	}
	return found
}

func (c collection) end() time.Duration { return c.start + c.duration }

// asLongAs allows 0.1 ms and 2%, and any length where -Xlog:gc gives a cycle none.
func (c collection) asLongAs(other collection) bool {
	return c.duration == 0 || other.duration == 0 || (c.duration-other.duration).Abs() <= min(100*time.Microsecond, c.duration/5)+c.duration/50
}

// Complete adds to the bound run what only the profile knows.
func (b Binding) Complete(p *model.Profile) {
	log, jvm := b.Run, &b.Run.JVM
	jvm.JDK = cmp.Or(jvm.JDK, p.Process.JDK)
	// JDK 8's log mixes the options given with those that the JVM chose.
	if p.Process.Options != nil {
		jvm.Options = p.Process.Options
	}
	if log.Origin.IsZero() && b.Synchronized {
		log.Origin = p.Origin
	}
	recorded := p.Run
	if recorded == nil {
		return
	}
	more := recorded.JVM
	jvm.Collector, jvm.Generational, jvm.Version = cmp.Or(jvm.Collector, more.Collector), jvm.Generational || more.Generational, cmp.Or(jvm.Version, more.Version)
	jvm.CPUs, jvm.MemoryBytes, jvm.RegionBytes = cmp.Or(jvm.CPUs, more.CPUs), cmp.Or(jvm.MemoryBytes, more.MemoryBytes), cmp.Or(jvm.RegionBytes, more.RegionBytes)
	jvm.ParallelWorkers, jvm.ConcurrentWorkers = cmp.Or(jvm.ParallelWorkers, more.ParallelWorkers), cmp.Or(jvm.ConcurrentWorkers, more.ConcurrentWorkers)
	jvm.MinHeapBytes, jvm.InitialHeapBytes = cmp.Or(jvm.MinHeapBytes, more.MinHeapBytes), cmp.Or(jvm.InitialHeapBytes, more.InitialHeapBytes)
	jvm.MaxHeapBytes = cmp.Or(jvm.MaxHeapBytes, more.MaxHeapBytes)

	// Events from a part of the run would pass for all that there were.
	missed := max(recorded.First-log.First, 0) + max(log.Last-recorded.Last, 0)
	whole := b.Synchronized && b.Offset == 0 && missed <= max((log.Last-log.First)/10, time.Second)
	file := uint32(len(log.Files))
	log.Files = slices.Concat(log.Files, recorded.Files)
	if whole && !log.Logged.Pauses && recorded.Logged.Pauses {
		log.Pauses, log.Logged.Pauses = recorded.Pauses, true
		for pause := range log.Pauses.All() {
			pause.Place.File = file
		}
	}
	if whole && !log.Logged.Safepoints && recorded.Logged.Safepoints {
		log.Safepoints, log.Logged.Safepoints = recorded.Safepoints, true
		for safepoint := range log.Safepoints.All() {
			safepoint.Place.File = file
		}
	}
	if whole {
		log.First, log.Last = min(log.First, recorded.First), max(log.Last, recorded.Last)
	}
}
