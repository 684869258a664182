// Package draw turns runs and profiles into the series and call trees that
// reports draw.
//
// A series is cut into equal stretches, and keeps the first, the lowest and
// the highest point of each, so a page stays small and no peak is lost. Rates
// are means over a stretch. A call tree leaves out its slightest frames.
package draw

import (
	"cmp"
	"slices"
	"time"

	"github.com/jvmadvise/jvmadvise/gclog/event"
	"github.com/jvmadvise/jvmadvise/report"
	"github.com/jvmadvise/jvmadvise/units"
)

// keptPerStretch is the most points that a stretch keeps.
const keptPerStretch = 3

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

// A mark is a point whose names have not been looked up yet.
type mark struct {
	x, y  float64
	place event.Place
	cause event.Label
}

// A thinner gathers a series.
type thinner struct {
	grid
	count int
	// all holds every mark, for as long as that takes no more room than thinning.
	all   []mark
	cells []cell
}

// A cell stands for a stretch. Its first mark is there to show what is usual,
// between the extremes.
type cell struct {
	used                   bool
	first, lowest, highest mark
}

func (t *thinner) add(m mark) {
	if t.count++; t.count <= keptPerStretch*t.stretches {
		t.all = append(t.all, m)
		return
	}
	if t.cells == nil {
		t.cells = make([]cell, t.stretches)
		for _, earlier := range t.all {
			t.keep(earlier)
		}
		t.all = nil
	}
	t.keep(m)
}

func (t *thinner) keep(m mark) {
	switch c := &t.cells[t.stretch(m.x)]; {
	case !c.used:
		*c = cell{true, m, m, m}
	case m.y < c.lowest.y:
		c.lowest = m
	case m.y > c.highest.y:
		c.highest = m
	}
}

func (t *thinner) addSize(x float64, size event.Size) {
	if size.Known() {
		t.add(mark{x: x, y: float64(size.Bytes())})
	}
}

// series gives a series its points. Places refer to the files.
func (t *thinner) series(s report.Series, files []string) report.Series {
	marks := t.all
	for _, c := range t.cells {
		if !c.used {
			continue
		}
		marks = append(marks, c.first)
		for _, extreme := range []mark{c.lowest, c.highest} {
			if extreme != c.first {
				marks = append(marks, extreme)
			}
		}
	}
	slices.SortStableFunc(marks, byX)
	s.Thinned = len(marks) < t.count
	for _, m := range marks {
		p := report.Point{X: m.x, Y: m.y, Cause: m.cause.String()}
		if m.place.Line != 0 && int(m.place.File) < len(files) {
			p.File, p.Line = files[m.place.File], int(m.place.Line)
		}
		s.Points = append(s.Points, p)
	}
	return s
}

func byX(a, b mark) int { return cmp.Compare(a.x, b.x) }

// rateWindow is how many stretches a rate is averaged over. A log gives sizes
// to the MiB and times to the millisecond, so shorter means are mostly noise.
const rateWindow = 8

// A rate gathers amounts of memory into means per second.
type rate struct {
	grid
	points []report.Point
	// The open window holds so many bytes, between these times.
	bytes      int64
	start, end float64
	begun      bool
}

// add takes a step. One that ends within the open window, as a minor cycle does
// within a major one, counts towards that.
func (r *rate) add(bytes int64, from, to time.Duration) {
	if !r.begun {
		r.begun, r.start, r.end = true, units.Milliseconds(from), units.Milliseconds(from)
	}
	if end := units.Milliseconds(to); end > r.end {
		if r.end-r.start >= (r.to-r.from)/float64(r.stretches)*rateWindow {
			r.close()
		}
		r.end = end
	}
	r.bytes += bytes
}

func (r *rate) close() {
	if r.end <= r.start {
		return
	}
	perSecond := float64(r.bytes) / (r.end - r.start) * 1000
	if len(r.points) == 0 {
		r.points = append(r.points, report.Point{X: r.start, Y: perSecond})
	}
	r.points = append(r.points, report.Point{X: r.end, Y: perSecond})
	r.bytes, r.start = 0, r.end
}

func (r *rate) series(s report.Series) report.Series {
	r.close()
	s.Points = r.points
	return s
}

// chart leaves out the series that have no points.
func chart(title string, unit report.Unit, series ...report.Series) report.Chart {
	return report.Chart{Title: title, Unit: unit, Series: slices.DeleteFunc(series, func(s report.Series) bool { return len(s.Points) == 0 })}
}
