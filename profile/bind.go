package profile

import (
	"slices"
	"strings"
	"time"

	"github.com/jvmadvise/jvmadvise/gclog/event"
	"github.com/jvmadvise/jvmadvise/hotspot"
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
		return strings.HasPrefix(option, "-Xlog") || strings.HasPrefix(option, "-verbose") || strings.Contains(option, "+PrintGC") ||
			option == hotspot.Unread
	}
	missed := p.Run != nil && p.Run.Pauses.Len() > 0 && log.Clock == event.Uptime && (p.Run.First > log.Last || p.Run.Last < log.First)
	return !missed && (p.Process.Options == nil || slices.ContainsFunc(p.Process.Options, logsGC))
}
