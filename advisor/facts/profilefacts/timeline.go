package profilefacts

import (
	"cmp"
	"math"
	"slices"
	"strings"
	"time"

	"github.com/jvmadvise/jvmadvise/gclog/event"
	"github.com/jvmadvise/jvmadvise/profile/model"
	"github.com/jvmadvise/jvmadvise/report"
	"github.com/jvmadvise/jvmadvise/units"
)

const (
	hiccupSeries = "hiccups"
	// maxSteps bounds the length of a series.
	maxSteps = 1000
)

// layers gives the layer of each series of a recording; any other is one of perf's.
var layers = map[string]string{
	model.JVMLoad: "cpu", model.MachineLoad: "cpu", model.Throttling: "cpu", model.CPUSamples: "cpu",
	model.Compilations: "jit", model.ClassesLoaded: "jit", model.Exceptions: "application",
}

func (p *Profile) onRunClock(at time.Duration) float64 {
	return units.Milliseconds(at + p.Binding.Offset)
}

// A grid cuts the time that a profile covers into equal steps.
type grid struct {
	profile     *Profile
	start, step time.Duration
	steps       int
}

// grid has steps as long as the hiccup log's, in line with them, or else of a second.
func (p *Profile) grid() grid {
	g := grid{profile: p, start: p.First, step: time.Second}
	if intervals := p.Hiccups.Intervals; len(intervals) > 0 {
		last := intervals[len(intervals)-1]
		g.step = max((last.Start+last.Duration-intervals[0].Start)/time.Duration(len(intervals)), 10*time.Millisecond)
		g.start = intervals[0].Start - (intervals[0].Start - p.First).Truncate(g.step)
	}
	span := max(p.Last-g.start, 0)
	g.step *= span/(g.step*maxSteps) + 1
	g.steps = int((span + g.step - 1) / g.step)
	return g
}

func (g grid) series(name, layer, unit string) report.TimeSeries {
	return report.TimeSeries{
		Name: name, Layer: layer, Unit: unit, StartMS: g.profile.onRunClock(g.start), StepMS: units.Milliseconds(g.step),
		Values: slices.Repeat([]float64{math.NaN()}, g.steps),
	}
}

func (g grid) index(at time.Duration) int {
	return int(math.Floor(float64(at-g.start) / float64(g.step)))
}

// raise makes a length the value of the step that holds a time, if it is the longest there.
func (g grid) raise(s report.TimeSeries, at, length time.Duration) {
	if i := g.index(at); 0 <= i && i < g.steps && !(s.Values[i] > units.Milliseconds(length)) {
		s.Values[i] = units.Milliseconds(length)
	}
}

// spread lays intervals over the steps: the mean of a share, or the rate of a count.
func (g grid) spread(series model.Series, layer string) report.TimeSeries {
	s := g.series(series.Name, layer, "share")
	sums, covered := make([]float64, g.steps), make([]float64, g.steps)
	for _, interval := range series.Intervals {
		level := interval.Value
		if series.Unit == model.Count {
			s.Unit, level = "per second", level/interval.Duration.Seconds()
		}
		for i := max(g.index(interval.Start), 0); i < g.steps && i <= g.index(interval.End()-1); i++ {
			from := g.start + time.Duration(i)*g.step
			overlap := (min(interval.End(), from+g.step) - max(interval.Start, from)).Seconds()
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
func (g grid) events(name, layer string, count int, at func(i int) time.Duration) report.TimeSeries {
	s := g.series(name, layer, "per second")
	clear(s.Values)
	for event := range count {
		if i := g.index(at(event)); 0 <= i && i < g.steps {
			s.Values[i] += 1 / g.step.Seconds()
		}
	}
	return s
}

// timeline returns every series on one grid, hiccups first.
func (p *Profile) timeline() (all []report.TimeSeries) {
	g := p.grid()
	if g.steps == 0 {
		return nil
	}
	if len(p.Hiccups.Intervals) > 0 {
		s := g.series(hiccupSeries, "application", "ms")
		for _, h := range p.Hiccups.Intervals {
			g.raise(s, h.Start+h.Duration/2, h.Longest)
		}
		all = append(all, s)
	}
	all = append(all, g.stops()...)
	jit := &p.JIT
	if len(jit.Compilations) > 0 {
		all = append(all, g.events(model.Compilations, "jit", len(jit.Compilations), func(i int) time.Duration { return jit.Compilations[i].At }))
	}
	if jit.DeoptimizationsLogged {
		all = append(all, g.events("deoptimisations", "jit", len(jit.Deoptimizations), func(i int) time.Duration { return jit.Deoptimizations[i].At }))
	}
	for _, series := range p.Series {
		if series.Name != model.CPUSamples && (series.Name != model.Compilations || len(jit.Compilations) == 0) {
			all = append(all, g.spread(series, cmp.Or(layers[series.Name], "counter")))
		}
	}
	return all
}

// stops returns the longest GC pause, and the longest other safepoint, that ended in each step.
func (g grid) stops() (all []report.TimeSeries) {
	run, offset := g.profile.Binding.Run, g.profile.Binding.Offset
	if run == nil || run.Clock == event.Untimed {
		return nil
	}
	pauses, safepoints := g.series("GC pauses", "gc", "ms"), g.series("other safepoints", "safepoint", "ms")
	// From the end, since a stop can reach into later steps.
	for i := g.steps - 1; i >= 0; i-- {
		from := g.start + offset + time.Duration(i)*g.step
		if from+g.step <= run.First || from > run.Last {
			continue
		}
		pauses.Values[i], safepoints.Values[i] = 0, 0
		for _, s := range stopsIn(run, from, from+g.step-1) {
			into := pauses
			if s.cause == causeSafepoint || s.cause == causeDeoptimization {
				into = safepoints
			}
			g.raise(into, s.end()-offset, s.duration)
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

// together returns the pairs of series from different layers that rise and fall together.
func (p *Profile) together() []report.Correlation {
	const leastSteps, leastCoefficient, most = 12, 0.7, 5
	// perf's counters all follow the load.
	layer := func(s report.TimeSeries) string { return strings.Replace(s.Layer, "counter", "cpu", 1) }
	pairs, all := []report.Correlation{}, p.timeline()
	for i, a := range all {
		for _, b := range all[i+1:] {
			if r, steps := correlate(a.Values, b.Values); layer(a) != layer(b) && steps >= leastSteps && r >= leastCoefficient {
				pairs = append(pairs, report.Correlation{First: a.Name, Second: b.Name, Coefficient: math.Round(r*100) / 100})
			}
		}
	}
	slices.SortStableFunc(pairs, func(a, b report.Correlation) int { return cmp.Compare(b.Coefficient, a.Coefficient) })
	return pairs[:min(len(pairs), most)]
}

// correlate returns Pearson's coefficient over the steps that both series have; NaN if one is flat.
func correlate(a, b []float64) (r float64, steps int) {
	var meanA, meanB, varA, varB, covariance float64
	for i := range a {
		if math.IsNaN(a[i]) || math.IsNaN(b[i]) {
			continue
		}
		steps++
		da, db := a[i]-meanA, b[i]-meanB
		meanA, meanB = meanA+da/float64(steps), meanB+db/float64(steps)
		varA, varB, covariance = varA+da*(a[i]-meanA), varB+db*(b[i]-meanB), covariance+da*(b[i]-meanB)
	}
	return covariance / math.Sqrt(varA*varB), steps
}
