package draw

import (
	"cmp"
	"time"

	"github.com/jvmadvise/jvmadvise/gclog/event"
	"github.com/jvmadvise/jvmadvise/units"
)

// A grid cuts an x axis into equal stretches.
type grid struct {
	from, to  float64
	stretches int
	// ordinal is set where x is an event's number, for want of timestamps.
	ordinal bool
}

func gridOf(run *event.Run, stretches int) grid {
	if run.Clock == event.Untimed {
		events := cmp.Or(run.Pauses.Len(), run.Safepoints.Len())
		return grid{to: float64(events + 1), stretches: stretches, ordinal: true}
	}
	return grid{from: units.Milliseconds(run.First), to: units.Milliseconds(run.Last), stretches: stretches}
}

// x places the event with an index in its series.
func (g grid) x(index int, at time.Duration) float64 {
	if g.ordinal {
		return float64(index + 1)
	}
	return units.Milliseconds(at)
}

func (g grid) stretch(x float64) int {
	if g.to <= g.from {
		return 0
	}
	return min(max(int((x-g.from)/(g.to-g.from)*float64(g.stretches)), 0), g.stretches-1)
}
