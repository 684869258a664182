package runfacts

import (
	"time"

	"github.com/jvmadvise/jvmadvise/gclog/event"
	"github.com/jvmadvise/jvmadvise/gclog/stats"
	"github.com/jvmadvise/jvmadvise/report"
	"github.com/jvmadvise/jvmadvise/rules/fact"
	"github.com/jvmadvise/jvmadvise/units"
)

// A moment is one logged event that a rule can point at.
type moment struct {
	run *Run
	stats.Moment
}

var momentType = fact.NewObject[moment]("Event", "One event in a log. A rule can point at it with `at`.")

func init() { defineMoment(momentType, func(m moment) moment { return m }) }

func defineMoment[T any](owner fact.Type[T], get func(T) moment) {
	fact.Optional(owner, "time", fact.Duration, "When it began: the uptime, or else the time since the first record.", supplyTimes,
		func(v T) (time.Duration, bool) { return get(v).Start, get(v).run.Stats.Run.Clock != event.Untimed })
	fact.Define(owner, "duration", fact.Duration, "How long it took.", func(v T) time.Duration { return get(v).Duration })
}

// Location implements facts.Located.
func (m moment) Location() report.Location {
	run := m.run.Stats.Run
	at := m.run.locate(m.Place)
	if run.Clock != event.Untimed {
		at.TimeMS = new(units.Milliseconds(m.Start))
	}
	if detail := m.detail(); detail.Text != "" {
		at.Excerpt = []report.Line{{Number: at.Line, Text: detail.Text}}
	}
	return at
}

func (m moment) detail() event.Detail {
	for _, detail := range m.run.Stats.Run.Details {
		if detail.Place == m.Place && m.Place.Line != 0 {
			return detail
		}
	}
	return event.Detail{}
}
