package draw

import (
	"math"
	"time"

	"github.com/jvmadvise/jvmadvise/advisor/facts/runfacts"
	"github.com/jvmadvise/jvmadvise/profile/model"
	"github.com/jvmadvise/jvmadvise/report"
	"github.com/jvmadvise/jvmadvise/units"
)

// stepsPerNine is how many points a curve has from, say, p90 to p99.
const stepsPerNine = 10

func percentileChart(r *runfacts.Run) report.Chart {
	pauses, stops := &r.Stats.Pauses().All, &r.Stats.Safepoints().Stopped
	limits, end := percentileFrame(r.SLA, int64(max(pauses.Count, stops.Count)))
	c := chart("Percentiles", report.InMilliseconds,
		curve(report.Series{Name: "safepoints", Shape: report.Dashed, Tone: report.Third}, end, stops.Percentile),
		curve(report.Series{Name: "GC pauses", Shape: report.Solid, Tone: report.First, Main: true}, end, pauses.Percentile))
	c.Limits = limits
	return c
}

// addHiccups adds their curve to a chart of percentiles, which may have no other.
func addHiccups(c *report.Chart, hiccups *model.Hiccups, sla runfacts.SLA) {
	var count int64
	for _, bucket := range hiccups.Histogram {
		count += bucket.Count
	}
	if count == 0 {
		return
	}
	limits, end := percentileFrame(sla, count)
	for i, other := range c.Series {
		last := other.Points[len(other.Points)-1]
		if end = max(end, last.X); last.X < end {
			c.Series[i].Points = append(c.Series[i].Points, report.Point{X: end, Y: last.Y})
		}
	}
	line := curve(report.Series{Name: "hiccups", Shape: report.Dotted, Tone: report.Caution}, end,
		func(p float64) (time.Duration, bool) { return hiccups.Quantile(p / 100) })
	*c = chart("Percentiles", report.InMilliseconds, append(c.Series, line)...)
	c.Limits = limits
}

// percentileFrame returns an SLA's limits, and the nines that it takes to show
// those and to reach the longest of so many events.
func percentileFrame(sla runfacts.SLA, events int64) (limits []report.Limit, nines float64) {
	nines = max(math.Ceil(math.Log10(float64(events))), 1)
	for _, o := range sla {
		limit := limitOf(o)
		if o.Percentile < 100 {
			limit.Until = -math.Log10(1 - o.Percentile/100)
			nines = max(nines, math.Ceil(limit.Until-1e-6))
		}
		limits = append(limits, limit)
	}
	return limits, nines
}

// curve follows a distribution up to so many nines, and ends at its maximum.
func curve(s report.Series, nines float64, percentile func(float64) (time.Duration, bool)) report.Series {
	steps := int(nines) * stepsPerNine
	for step := range steps + 1 {
		x := float64(step) / stepsPerNine
		p := 100 - 100*math.Pow(10, -x)
		if step == steps {
			p = 100
		}
		if length, known := percentile(p); known {
			s.Points = append(s.Points, report.Point{X: x, Y: units.Milliseconds(length)})
		}
	}
	return s
}
