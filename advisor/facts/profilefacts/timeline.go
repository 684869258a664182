package profilefacts

import (
	"cmp"
	"math"
	"slices"
	"time"

	"github.com/jvmadvise/jvmadvise/gclog/event"
	"github.com/jvmadvise/jvmadvise/profile/model"
	"github.com/jvmadvise/jvmadvise/report"
	"github.com/jvmadvise/jvmadvise/units"
)

// maxSteps bounds the length of a series.
const maxSteps = 1000

// layers gives the layer of each series of a recording; any other is one of perf's.
var layers = map[string]report.Layer{
	model.JVMLoad: report.CPULayer, model.MachineLoad: report.CPULayer, model.Throttling: report.CPULayer, model.CPUSamples: report.CPULayer,
	model.Compilations: report.JITLayer, model.ClassesLoaded: report.JITLayer, model.Exceptions: report.ApplicationLayer,
}

func (p *Profile) onRunClock(at time.Duration) float64 {
	return units.Milliseconds(at + p.Binding.Offset)
}

// A grid cuts the time that a profile covers into steps, at its edges.
type grid struct {
	profile *Profile
	edges   []time.Duration
}

// evenGrid has equal steps: as long as the hiccup log's usual one, or else of a second.
func (p *Profile) evenGrid() grid {
	step := time.Second
	if intervals := p.Hiccups.Intervals; len(intervals) > 0 {
		step = max(intervals[len(intervals)/2].Duration, 10*time.Millisecond)
	}
	span := max(p.Last-p.First, 0)
	step *= span/step/maxSteps + 1
	steps := span / step
	if span%step != 0 {
		steps++
	}
	g := grid{profile: p}
	for i := range steps + 1 {
		g.edges = append(g.edges, p.First+i*step)
	}
	return g
}

// hiccupGrid has the hiccup log's own intervals, so that a hiccup falls in the same step as its cause.
func (p *Profile) hiccupGrid() grid {
	g, intervals := grid{profile: p}, p.Hiccups.Intervals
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
		Name: name, Layer: layer, Unit: unit, StartMS: g.profile.onRunClock(g.edges[0]), StepMS: units.Milliseconds(g.edges[1] - g.edges[0]),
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

// spread lays intervals over the steps: the mean of a share, or the rate of a count.
func (g grid) spread(series model.Series, layer report.Layer) report.TimeSeries {
	s := g.series(series.Name, layer, report.InShare)
	sums, covered := make([]float64, g.steps()), make([]float64, g.steps())
	for _, interval := range series.Intervals {
		level := interval.Value
		if series.Unit == model.Count {
			s.Unit, level = report.InPerSecond, level/interval.Duration.Seconds()
		}
		for i := max(g.index(interval.Start), 0); i < g.steps() && i <= g.index(interval.End()-1); i++ {
			overlap := (min(interval.End(), g.edges[i+1]) - max(interval.Start, g.edges[i])).Seconds()
			sums[i], covered[i] = sums[i]+level*overlap, covered[i]+overlap
		}
	}
	for i := range sums {
		if covered[i] > 0 {
			s.Values[i] = sums[i] / covered[i]
		}
	}
	return s
}

// events returns the rate of events that are listed one by one, so that a step without any has none.
func (g grid) events(name string, layer report.Layer, count int, at func(i int) time.Duration) report.TimeSeries {
	s := g.series(name, layer, report.InPerSecond)
	clear(s.Values)
	for n := range count {
		if i := g.index(at(n)); 0 <= i && i < g.steps() {
			s.Values[i] += 1 / (g.edges[i+1] - g.edges[i]).Seconds()
		}
	}
	return s
}

// timeline returns every series on the grid, hiccups first.
func (g grid) timeline() (all []report.TimeSeries) {
	p := g.profile
	if g.steps() == 0 {
		return nil
	}
	if len(p.Hiccups.Intervals) > 0 {
		s := g.series(report.HiccupSeries, report.ApplicationLayer, report.InMilliseconds)
		for _, h := range p.Hiccups.Intervals {
			g.raise(s, h.Start+h.Duration/2, h.Longest)
		}
		all = append(all, s)
	}
	all = append(all, g.stops()...)
	jit := &p.JIT
	if len(jit.Compilations) > 0 {
		all = append(all, g.events(model.Compilations, report.JITLayer, len(jit.Compilations), func(i int) time.Duration { return jit.Compilations[i].At }))
	}
	if jit.DeoptimizationsLogged {
		all = append(all, g.events("deoptimisations", report.JITLayer, len(jit.Deoptimizations), func(i int) time.Duration { return jit.Deoptimizations[i].At }))
	}
	for _, series := range p.Series {
		if series.Name != model.CPUSamples && (series.Name != model.Compilations || len(jit.Compilations) == 0) {
			all = append(all, g.spread(series, cmp.Or(layers[series.Name], report.CounterLayer)))
		}
	}
	return all
}

// stops returns the longest GC pause, and the longest other safepoint, whose middle is in each step.
func (g grid) stops() (all []report.TimeSeries) {
	run, offset := g.profile.Binding.Run, g.profile.Binding.Offset
	if run == nil || run.Clock == event.Untimed {
		return nil
	}
	pauses, safepoints := g.series("GC pauses", report.GCLayer, report.InMilliseconds), g.series("other safepoints", report.SafepointLayer, report.InMilliseconds)
	// From the end, since a stop can reach into later steps.
	for i := g.steps() - 1; i >= 0; i-- {
		from, to := g.edges[i]+offset, g.edges[i+1]+offset
		if to <= run.First || from > run.Last {
			continue
		}
		pauses.Values[i], safepoints.Values[i] = 0, 0
		for _, s := range stopsIn(run, from, to-1) {
			into := pauses
			if s.cause == report.FromSafepoint || s.cause == report.FromDeoptimization {
				into = safepoints
			}
			g.raise(into, s.start+s.duration/2-offset, s.duration)
		}
	}
	if run.Logged.Pauses {
		all = append(all, pauses)
	}
	if run.Logged.Safepoints {
		all = append(all, safepoints)
	}
	return all
}
