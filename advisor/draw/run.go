package draw

import (
	"cmp"
	"slices"
	"time"

	"github.com/jvmadvise/jvmadvise/advisor/facts/runfacts"
	"github.com/jvmadvise/jvmadvise/gclog/event"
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
