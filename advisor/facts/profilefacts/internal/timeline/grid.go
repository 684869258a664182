package timeline

import (
	"math"
	"slices"
	"time"

	"github.com/jvmadvise/jvmadvise/report"
	"github.com/jvmadvise/jvmadvise/units"
)

// maxSteps bounds the length of a series.
const maxSteps = 1000

// A grid cuts the time that a profile covers into steps, at its edges.
type grid struct {
	of    *Timeline
	edges []time.Duration
}

// evenGrid has equal steps: as long as the hiccup log's usual one, or else of a second.
func (t *Timeline) evenGrid() grid {
	step := time.Second
	if intervals := t.profile.Hiccups.Intervals; len(intervals) > 0 {
		step = max(intervals[len(intervals)/2].Duration, 10*time.Millisecond)
	}
	span := max(t.profile.Last-t.profile.First, 0)
	step *= span/step/maxSteps + 1
	steps := span / step
	if span%step != 0 {
		steps++
	}
	g := grid{of: t}
	for i := range steps + 1 {
		g.edges = append(g.edges, t.profile.First+i*step)
	}
	return g
}

// hiccupGrid has the hiccup log's own intervals, so that a hiccup falls in the same step as its cause.
func (t *Timeline) hiccupGrid() grid {
	g, intervals := grid{of: t}, t.profile.Hiccups.Intervals
	for step := range slices.Chunk(intervals, len(intervals)/maxSteps+1) {
		g.edges = append(g.edges, step[0].Start)
	}
	last := intervals[len(intervals)-1]
	g.edges = append(g.edges, last.Start+last.Duration)
	return g
}

func (g grid) steps() int { return len(g.edges) - 1 }

func (g grid) series(name string, layer report.Layer, unit report.Unit) report.TimeSeries {
	return report.TimeSeries{
		Name: name, Layer: layer, Unit: unit, StartMS: g.of.OnRunClock(g.edges[0]), StepMS: units.Milliseconds(g.edges[1] - g.edges[0]),
		Values: slices.Repeat([]float64{math.NaN()}, g.steps()),
	}
}

// index returns the step that holds a time; -1 before the first, and their number after the last.
func (g grid) index(at time.Duration) int {
	after, _ := slices.BinarySearch(g.edges, at+1)
	return after - 1
}

// raise makes a length the value of the step that holds a time, if it is the longest there.
func (g grid) raise(s report.TimeSeries, at, length time.Duration) {
	if i := g.index(at); 0 <= i && i < g.steps() && !(s.Values[i] > units.Milliseconds(length)) {
		s.Values[i] = units.Milliseconds(length)
	}
}
