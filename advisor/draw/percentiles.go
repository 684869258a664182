package draw

import (
	"math"
	"time"

	"github.com/jvmadvise/jvmadvise/advisor/facts/runfacts"
	"github.com/jvmadvise/jvmadvise/report"
	"github.com/jvmadvise/jvmadvise/units"
)

// stepsPerNine is how many points a curve has from, say, p90 to p99.
const stepsPerNine = 10

func percentileChart(r *runfacts.Run) report.Chart {
	pauses, stops := &r.Stats.Pauses().All, &r.Stats.Safepoints().Stopped
	// With so many nines, the percentile is the longest event.
	end := max(math.Ceil(math.Log10(float64(max(pauses.Count, stops.Count)))), 1)
	var limits []report.Limit
	for _, o := range r.SLA {
		limit := limitOf(o)
		if o.Percentile < 100 {
			limit.Until = -math.Log10(1 - o.Percentile/100)
			end = max(end, math.Ceil(limit.Until-1e-6))
		}
		limits = append(limits, limit)
	}
	c := chart("Percentiles", report.InMilliseconds,
		curve(report.Series{Name: "safepoints", Shape: report.Dashed, Tone: report.Third}, end, stops.Percentile),
		curve(report.Series{Name: "GC pauses", Shape: report.Solid, Tone: report.First, Main: true}, end, pauses.Percentile))
	c.Limits = limits
	return c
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
