package draw

import (
	"cmp"
	"slices"

	"github.com/jvmadvise/jvmadvise/gclog/event"
	"github.com/jvmadvise/jvmadvise/report"
)

// keptPerStretch is the most points that a stretch keeps.
const keptPerStretch = 3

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
