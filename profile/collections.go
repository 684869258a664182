package profile

import (
	"cmp"
	"slices"
	"sort"
	"time"

	"github.com/jvmadvise/jvmadvise/gclog/event"
)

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
