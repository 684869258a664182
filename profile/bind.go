package profile

import (
	"cmp"
	"slices"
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
// nor a process id, so a recording is known by its pauses. Failing that, an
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
		if verdict := comparePauses(p.Run, b); verdict != undecided {
			return verdict
		}
	}
	switch {
	case p.Origin.IsZero() || log.Origin.IsZero():
		return undecided
	case p.Clock == event.Uptime && log.Clock == event.Uptime && p.Origin.Sub(log.Origin).Abs() < sameStart:
		return same
	case p.Clock == event.Uptime && log.Clock == event.Uptime:
		return different
	case overlapping(p.Origin.Add(p.First), p.Origin.Add(p.Last), log.Origin.Add(log.First), log.Origin.Add(log.Last)):
		return undecided
	}
	return different
}

// comparePauses looks in the log for the longest recorded pauses that it should have.
func comparePauses(recorded *event.Run, b Binding) likeness {
	const probes = 10
	log := b.Run
	var longest []*event.Pause
	for pause := range recorded.Pauses.All() {
		if start := pause.Start + b.Offset; log.First <= start && start <= log.Last {
			longest = append(longest, pause)
		}
	}
	if len(longest) == 0 || !log.Logged.Pauses {
		return undecided
	}
	slices.SortStableFunc(longest, func(a, b *event.Pause) int { return cmp.Compare(b.Duration, a.Duration) })
	longest = longest[:min(probes, len(longest))]
	found := 0
	for _, pause := range longest {
		if logs(log, pause.Start+b.Offset, pause.Duration) {
			found++
		}
	}
	if 2*found > len(longest) {
		return same
	}
	return different
}

// logs reports whether a log has a pause at about this time and of about this length.
func logs(log *event.Run, start, duration time.Duration) bool {
	// A log rounds to the millisecond and times a little more of a pause, and a
	// recording's clock can be the processor's, which drifts.
	slack := 10*time.Millisecond + start/5000
	near := log.Pauses.From(func(p *event.Pause) bool { return p.Start >= start-slack })
	for pause := range near.All() {
		if pause.Start > start+slack {
			break
		}
		if (pause.Duration - duration).Abs() <= time.Millisecond/2+duration/10 {
			return true
		}
	}
	return false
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
