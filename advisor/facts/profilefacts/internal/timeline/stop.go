package timeline

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/jvmadvise/jvmadvise/gclog/event"
	"github.com/jvmadvise/jvmadvise/report"
)

// A stop is a time for which the JVM held its threads.
type stop struct {
	start, duration time.Duration
	cause           report.HiccupCause
	detail          string
}

// stopsIn returns a run's stops that begin in a stretch of time, in order.
func stopsIn(run *event.Run, from, to time.Duration) (stops []stop) {
	pauses := run.Pauses.From(func(p *event.Pause) bool { return p.Start >= from })
	for pause := range pauses.All() {
		if pause.Start > to {
			break
		}
		stops = append(stops, pauseStop(pause))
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
		stops = append(stops, stop{stall.Start, stall.Duration, report.FromGC, "allocation stall"})
	}
	slices.SortStableFunc(stops, func(a, b stop) int { return cmp.Compare(a.start, b.start) })
	return stops
}

func pauseStop(pause *event.Pause) stop {
	s := stop{pause.Start, pause.Duration, report.FromGC, pause.Kind.String() + " GC"}
	// A pause whose threads hardly ran was itself held up.
	if wall := pause.Real.Duration(); wall >= 5*LargeHiccup && pause.User.Duration()+pause.Sys.Duration() < wall/10 {
		s.cause, s.detail = report.FromOutside, "a GC pause that got no CPU"
	}
	return s
}

func safepointStop(safepoint *event.Safepoint) stop {
	s := stop{safepoint.Start, safepoint.Stopped.Duration(), report.FromSafepoint, cmp.Or(safepoint.Operation.String(), "a safepoint")}
	if strings.Contains(s.detail, "Deoptimize") {
		s.cause = report.FromDeoptimization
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
