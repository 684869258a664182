package timeline

import (
	"cmp"
	"time"

	"github.com/jvmadvise/jvmadvise/gclog/event"
	"github.com/jvmadvise/jvmadvise/profile/model"
	"github.com/jvmadvise/jvmadvise/report"
)

// layers gives the layer of each series of a recording; any other is one of perf's.
var layers = map[string]report.Layer{
	model.JVMLoad: report.CPULayer, model.MachineLoad: report.CPULayer, model.Throttling: report.CPULayer, model.CPUSamples: report.CPULayer,
	model.Compilations: report.JITLayer, model.ClassesLoaded: report.JITLayer, model.Exceptions: report.ApplicationLayer,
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

// allSeries returns every series on the grid, hiccups first.
func (g grid) allSeries() (all []report.TimeSeries) {
	t := g.of
	if g.steps() == 0 {
		return nil
	}
	if len(t.profile.Hiccups.Intervals) > 0 {
		s := g.series(report.HiccupSeries, report.ApplicationLayer, report.InMilliseconds)
		for _, h := range t.profile.Hiccups.Intervals {
			g.raise(s, h.Start+h.Duration/2, h.Longest)
		}
		all = append(all, s)
	}
	all = append(all, g.stops()...)
	jit := &t.profile.JIT
	if len(jit.Compilations) > 0 {
		all = append(all, g.events(model.Compilations, report.JITLayer, len(jit.Compilations), func(i int) time.Duration { return jit.Compilations[i].At }))
	}
	if jit.DeoptimizationsLogged {
		all = append(all, g.events("deoptimisations", report.JITLayer, len(jit.Deoptimizations), func(i int) time.Duration { return jit.Deoptimizations[i].At }))
	}
	for _, series := range t.profile.Series {
		if series.Name != model.CPUSamples && (series.Name != model.Compilations || len(jit.Compilations) == 0) {
			all = append(all, g.spread(series, cmp.Or(layers[series.Name], report.CounterLayer)))
		}
	}
	return all
}

// stops returns the longest GC pause, and the longest other safepoint, whose middle is in each step.
func (g grid) stops() (all []report.TimeSeries) {
	run, offset := g.of.Binding.Run, g.of.Binding.Offset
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
