package draw

import (
	"slices"
	"time"

	"github.com/jvmadvise/jvmadvise/advisor/facts/runfacts"
	"github.com/jvmadvise/jvmadvise/gclog/event"
	"github.com/jvmadvise/jvmadvise/gclog/stats"
	"github.com/jvmadvise/jvmadvise/report"
	"github.com/jvmadvise/jvmadvise/units"
)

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
