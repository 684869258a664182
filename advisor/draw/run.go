package draw

import (
	"cmp"
	"slices"
	"time"

	"github.com/jvmadvise/jvmadvise/advisor/facts/runfacts"
	"github.com/jvmadvise/jvmadvise/gclog/event"
	"github.com/jvmadvise/jvmadvise/gclog/stats"
	"github.com/jvmadvise/jvmadvise/report"
	"github.com/jvmadvise/jvmadvise/units"
)

// Stretches returns how finely to cut each of so many timelines that share a
// page. One alone has about two stretches for each pixel.
func Stretches(timelines int) int { return max(2000/max(timelines, 1), 40) }

var axes = map[event.Clock]report.Axis{event.Untimed: report.Order, event.Uptime: report.Uptime, event.Elapsed: report.Elapsed}

// Run returns the timeline of a run.
func Run(r *runfacts.Run, stretches int) report.Timeline {
	run := r.Stats.Run
	g := gridOf(run, stretches)
	t := report.Timeline{Run: &r.Index, Axis: axes[run.Clock], From: g.from, To: g.to, Origin: run.Origin}
	addCharts(&t, heapChart(r, g), pauseChart(r, g))
	// Without times, events of different sorts cannot be lined up.
	if !g.ordinal {
		addCharts(&t, stallChart(run, g), cycleChart(run, g), rateChart(r.Stats, g), metaspaceChart(run, g))
	}
	if !g.ordinal || len(t.Charts) == 0 {
		addCharts(&t, safepointChart(run, g))
	}
	t.Percentiles, t.CyclesByCause = percentileChart(r), r.CyclesByCause()
	t.Phases, t.ConcurrentPhases = phaseTotals(run, false), phaseTotals(run, true)
	return t
}

// chart leaves out the series that have no points.
func chart(title string, unit report.Unit, series ...report.Series) report.Chart {
	return report.Chart{Title: title, Unit: unit, Series: slices.DeleteFunc(series, func(s report.Series) bool { return len(s.Points) == 0 })}
}

// addCharts leaves out the empty ones, and widens the axis to fit the others.
func addCharts(t *report.Timeline, charts ...report.Chart) {
	for _, c := range charts {
		for _, s := range c.Series {
			t.From, t.To = min(t.From, s.Points[0].X), max(t.To, s.Points[len(s.Points)-1].X)
		}
		if len(c.Series) > 0 {
			t.Charts = append(t.Charts, c)
		}
	}
}

// eachCollection visits the heap around each pause and cycle that gives it. A
// pause has one x on every chart, so that its figures can be read together.
func eachCollection(run *event.Run, g grid, visit func(start, end float64, heap event.Space)) {
	i := 0
	for p := range run.Pauses.All() {
		if p.Heap.After.Known() {
			x := g.x(i, p.Start)
			visit(x, x, p.Heap)
		}
		i++
	}
	for c := range run.Cycles.All() {
		if c.Heap.After.Known() && !g.ordinal {
			visit(units.Milliseconds(c.Start), units.Milliseconds(c.Start+c.Duration), c.Heap)
		}
	}
}

func heapChart(r *runfacts.Run, g grid) report.Chart {
	before, after, committed := thinner{grid: g}, thinner{grid: g}, thinner{grid: g}
	eachCollection(r.Stats.Run, g, func(start, end float64, heap event.Space) {
		before.addSize(start, heap.Before)
		after.addSize(end, heap.After)
		committed.addSize(end, heap.Capacity)
	})
	c := chart("Heap", report.InBytes, append([]report.Series{
		committed.series(report.Series{Name: "committed", Shape: report.Dotted, Tone: report.Faint}, nil),
		before.series(report.Series{Name: "before GC", Shape: report.Area, Tone: report.Faint}, nil),
		after.series(report.Series{Name: "after GC", Shape: report.Solid, Tone: report.First, Main: true}, nil),
	}, liveSeries(r.Stats, g)...)...)
	// A limit far above the heap in use would flatten the chart. A heap that was
	// all committed throughout needs only the one line.
	if limit, known := r.MaxHeap(); known && limit <= 2*r.Stats.Memory().Committed.Max {
		c.Limits = []report.Limit{{Name: "maximum " + units.Size(limit), Tone: report.Faint, Y: float64(limit)}}
		if r.Stats.Memory().Committed.Min == limit {
			c.Series = slices.DeleteFunc(c.Series, func(s report.Series) bool { return s.Name == "committed" })
		}
	}
	return c
}

func liveSeries(s *stats.Stats, g grid) []report.Series {
	live := s.Live()
	if live == nil || g.ordinal {
		return nil
	}
	samples, trend := thinner{grid: g}, thinner{grid: g}
	at := func(sample stats.Sample) mark {
		if s.Run.JVM.Collector.FreesInCycles() {
			sample.Start += sample.Duration
		}
		return mark{x: units.Milliseconds(sample.Start), y: float64(sample.Bytes), place: sample.Place}
	}
	for _, sample := range live.Samples {
		samples.add(at(sample))
	}
	if live.Trend != nil {
		trend.add(at(live.Trend.From))
		trend.add(at(live.Trend.To))
	}
	return []report.Series{
		samples.series(report.Series{Name: "live set", Shape: report.Dot, Tone: report.Second}, s.Run.Files),
		trend.series(report.Series{Name: "trend", Shape: report.Dashed, Tone: report.Caution}, nil),
	}
}

// Two sorts of young pause are drawn as kinds of their own.
const (
	startsCycle = event.Other + 1 + iota
	failedEvacuation
)

// pauseStyles is in the order of drawing, so the gravest kinds lie on top.
var pauseStyles = []struct {
	kind event.Kind
	report.Series
}{
	{event.Young, report.Series{Name: "young", Shape: report.Dot, Tone: report.First}},
	{startsCycle, report.Series{Name: "young, starts marking", Shape: report.Ring, Tone: report.Second}},
	{event.InitialMark, report.Series{Name: "mark start", Shape: report.Ring, Tone: report.Second}},
	{event.Remark, report.Series{Name: "remark", Shape: report.Diamond, Tone: report.Third}},
	{event.Cleanup, report.Series{Name: "cleanup", Shape: report.Plus, Tone: report.Faint}},
	{event.Other, report.Series{Name: "other", Shape: report.Plus, Tone: report.First}},
	{event.Mixed, report.Series{Name: "mixed", Shape: report.Square, Tone: report.Second}},
	{event.Degenerated, report.Series{Name: "degenerated", Shape: report.Square, Tone: report.Caution}},
	{failedEvacuation, report.Series{Name: "evacuation failed", Shape: report.Cross, Tone: report.Caution}},
	{event.Full, report.Series{Name: "full", Shape: report.Triangle, Tone: report.Alarm}},
}

func drawnKind(p *event.Pause) event.Kind {
	switch {
	case p.Kind != event.Full && p.Flags&(event.PromotionFailure|event.EvacuationFailure) != 0:
		return failedEvacuation
	case p.Kind == event.Young && p.Flags&event.StartsCycle != 0:
		return startsCycle
	}
	return p.Kind
}

func pauseChart(r *runfacts.Run, g grid) report.Chart {
	run := r.Stats.Run
	byKind, i := slices.Repeat([]thinner{{grid: g}}, len(pauseStyles)), 0
	for p := range run.Pauses.All() {
		byKind[drawnKind(p)].add(mark{g.x(i, p.Start), units.Milliseconds(p.Duration), p.Place, p.Cause})
		i++
	}
	var series []report.Series
	for _, style := range pauseStyles {
		style.Main = true
		series = append(series, byKind[style.kind].series(style.Series, run.Files))
	}
	c := chart("Pauses", report.InMilliseconds, series...)
	for _, o := range r.SLA {
		c.Limits = append(c.Limits, limitOf(o))
	}
	return c
}

func limitOf(o runfacts.Objective) report.Limit {
	return report.Limit{Name: "SLA " + o.Name + " " + units.Duration(o.Limit), Tone: report.Alarm, Y: units.Milliseconds(o.Limit)}
}

func stallChart(run *event.Run, g grid) report.Chart {
	allocating, relocating := thinner{grid: g}, thinner{grid: g}
	for s := range run.Stalls.All() {
		m := mark{x: units.Milliseconds(s.Start), y: units.Milliseconds(s.Duration), place: s.Place}
		if s.Relocation {
			relocating.add(m)
		} else {
			allocating.add(m)
		}
	}
	return chart("Stalled threads", report.InMilliseconds,
		relocating.series(report.Series{Name: "on relocation", Shape: report.Ring, Tone: report.Third, Main: true}, run.Files),
		allocating.series(report.Series{Name: "on allocation", Shape: report.Plus, Tone: report.Alarm, Main: true}, run.Files))
}

func cycleChart(run *event.Run, g grid) report.Chart {
	minor, whole, aborted := thinner{grid: g}, thinner{grid: g}, thinner{grid: g}
	for c := range run.Cycles.All() {
		into := &whole
		switch {
		case c.Duration == 0:
			// The log gives only its end.
			continue
		case c.Aborted:
			into = &aborted
		case c.YoungOnly:
			into = &minor
		}
		into.add(mark{units.Milliseconds(c.Start), units.Milliseconds(c.Duration), c.Place, c.Cause})
	}
	return chart("Concurrent cycles", report.InMilliseconds,
		minor.series(report.Series{Name: "young", Shape: report.Dot, Tone: report.First, Main: true}, run.Files),
		whole.series(report.Series{Name: "whole heap", Shape: report.Square, Tone: report.Second, Main: true}, run.Files),
		aborted.series(report.Series{Name: "cut short", Shape: report.Cross, Tone: report.Caution}, run.Files))
}

func rateChart(s *stats.Stats, g grid) report.Chart {
	allocated, promoted := rate{grid: g}, rate{grid: g}
	s.TraceFlows(allocated.add, promoted.add)
	return chart("Allocation and promotion", report.InBytesPerSecond,
		allocated.series(report.Series{Name: "allocated", Shape: report.Steps, Tone: report.First, Main: true}),
		promoted.series(report.Series{Name: "promoted", Shape: report.DashedSteps, Tone: report.Caution}))
}

func metaspaceChart(run *event.Run, g grid) report.Chart {
	used := thinner{grid: g}
	add := func(at time.Duration, size event.Size) {
		// ZGC rounds down to the MiB, so its 0 says nothing.
		if size.Bytes() > 0 {
			used.addSize(units.Milliseconds(at), size)
		}
	}
	for p := range run.Pauses.All() {
		add(p.Start, p.Metaspace)
	}
	for c := range run.Cycles.All() {
		add(c.Start+c.Duration, c.Metaspace)
	}
	return chart("Metaspace", report.InBytes, used.series(report.Series{Name: "in use", Shape: report.Solid, Tone: report.First, Main: true}, nil))
}

func safepointChart(run *event.Run, g grid) report.Chart {
	stopped, reach, i := thinner{grid: g}, thinner{grid: g}, 0
	for s := range run.Safepoints.All() {
		m := mark{g.x(i, s.Start), units.Milliseconds(s.Stopped.Duration()), s.Place, s.Operation}
		stopped.add(m)
		if m.y = units.Milliseconds(s.Reach.Duration()); s.Reach.Known() {
			reach.add(m)
		}
		i++
	}
	return chart("Safepoints", report.InMilliseconds,
		stopped.series(report.Series{Name: "whole stop", Shape: report.Dot, Tone: report.First, Main: true}, run.Files),
		reach.series(report.Series{Name: "time to reach", Shape: report.Plus, Tone: report.Caution}, run.Files))
}

func phaseTotals(run *event.Run, concurrent bool) []report.Total {
	var totals []report.Total
	for _, p := range run.Phases {
		if p.Concurrent == concurrent && p.Total >= time.Microsecond {
			totals = append(totals, report.Total{Name: p.Name, Count: p.Count, TotalMS: units.Milliseconds(p.Total), MaxMS: units.Milliseconds(p.Max)})
		}
	}
	slices.SortStableFunc(totals, func(a, b report.Total) int { return cmp.Compare(b.TotalMS, a.TotalMS) })
	return totals
}
