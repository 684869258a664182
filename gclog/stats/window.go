package stats

import (
	"errors"
	"fmt"
	"math"
	"time"

	"github.com/jvmadvise/jvmadvise/gclog/event"
	"github.com/jvmadvise/jvmadvise/units"
)

const (
	beginning time.Duration = math.MinInt64
	forever   time.Duration = math.MaxInt64
)

// A Bound is one end of the part of a run to look at. The zero Bound is open.
type Bound struct {
	text   string
	offset time.Duration
	date   time.Time
	// local is set for a date without a zone, which is read in the log's own.
	local bool
}

var (
	zonedLayouts = []string{time.RFC3339, "2006-01-02T15:04:05Z0700", "2006-01-02T15:04Z07:00"}
	localLayouts = []string{"2006-01-02T15:04:05", time.DateTime, "2006-01-02T15:04", "2006-01-02 15:04", time.DateOnly}
)

// ParseBound reads an uptime ("90s", "1h30m"), a time before the end of the
// run ("-10m") or a date ("2025-03-01T14:00", with or without a zone). The
// empty text is the open bound.
func ParseBound(text string) (Bound, error) {
	if offset, err := time.ParseDuration(text); err == nil || text == "" {
		return Bound{text: text, offset: offset}, nil
	}
	for i, layout := range append(zonedLayouts, localLayouts...) {
		if date, err := time.Parse(layout, text); err == nil {
			return Bound{text: text, date: date, local: i >= len(zonedLayouts)}, nil
		}
	}
	return Bound{}, fmt.Errorf("%q is not a time; write an uptime like 90s, -10m for the last ten minutes, or a date like 2025-03-01T14:00", text)
}

// on returns the bound on a run's clock.
func (b Bound) on(run *event.Run, open time.Duration) (time.Duration, error) {
	switch {
	case b.text == "":
		return open, nil
	case run.Clock == event.Untimed:
		return 0, errors.New("the log has no timestamps to pick a window by")
	case b.date.IsZero() && b.offset < 0:
		return run.Last + b.offset, nil
	case b.date.IsZero():
		return b.offset, nil
	case run.Origin.IsZero():
		return 0, fmt.Errorf("the log has no dates to find %s by; give an uptime such as 90s", b.text)
	case b.local:
		_, zone := run.Origin.Zone()
		return b.date.Sub(run.Origin.Add(time.Duration(zone) * time.Second)), nil
	}
	return b.date.Sub(run.Origin), nil
}

// ErrOutside is the error of a window that a run does not reach into.
var ErrOutside = errors.New("the window is outside the run")

// Cut returns the part of a run between two bounds, with the events that begin
// there. Phases and ages have no time, so a part has none.
func Cut(run *event.Run, since, until Bound) (*event.Run, error) {
	from, err := since.on(run, beginning)
	if err != nil {
		return nil, err
	}
	to, err := until.on(run, forever)
	switch {
	case err != nil:
		return nil, err
	case from <= run.First && to > run.Last:
		return run, nil
	case since.text != "" && until.text != "" && from >= to:
		return nil, fmt.Errorf("the window ends (%s) before it begins (%s)", until.text, since.text)
	case from > run.Last || to <= run.First:
		return nil, fmt.Errorf("%w, which covers %s", ErrOutside, describeSpan(run))
	}
	return between(run, from, to), nil
}

func describeSpan(run *event.Run) string {
	span := units.Duration(run.First) + " to " + units.Duration(run.Last)
	if run.Origin.IsZero() {
		return span
	}
	date := func(at time.Duration) string { return run.Origin.Add(at).Format(time.RFC3339) }
	return fmt.Sprintf("%s (%s to %s)", span, date(run.First), date(run.Last))
}

func between(run *event.Run, from, to time.Duration) *event.Run {
	part := *run
	part.First = max(run.First, from)
	part.Last = max(min(run.Last, to), part.First)
	part.Pauses = within(run.Pauses, from, to, func(p *event.Pause) time.Duration { return p.Start })
	part.Cycles = within(run.Cycles, from, to, func(c *event.Cycle) time.Duration { return c.Start })
	part.Stalls = within(run.Stalls, from, to, func(s *event.Stall) time.Duration { return s.Start })
	part.Safepoints = within(run.Safepoints, from, to, func(s *event.Safepoint) time.Duration { return s.Start })
	part.Phases, part.Ages, part.OutOfMemory = nil, nil, nil
	for _, o := range run.OutOfMemory {
		if at := timeAt(run, o.Place); from <= at && at < to {
			part.OutOfMemory = append(part.OutOfMemory, o)
		}
	}
	return &part
}

// timeAt dates a line that has no timestamp by the last pause logged before it.
func timeAt(run *event.Run, place event.Place) time.Duration {
	at := run.First
	for p := range run.Pauses.All() {
		if p.Place.File > place.File || p.Place.File == place.File && p.Place.Line > place.Line {
			break
		}
		at = p.Start
	}
	return at
}

func within[T any](series event.Series[T], from, to time.Duration, start func(*T) time.Duration) event.Series[T] {
	series = series.From(func(e *T) bool { return start(e) >= from })
	return series.Before(func(e *T) bool { return start(e) >= to })
}
