package draw

import (
	"math"
	"slices"
	"strings"

	"github.com/jvmadvise/jvmadvise/advisor/facts/profilefacts"
	"github.com/jvmadvise/jvmadvise/report"
)

// Unbound returns a timeline, still empty, for a profile that has no run's clock.
func Unbound(p *profilefacts.Profile) report.Timeline {
	t := report.Timeline{Axis: report.Elapsed, From: math.Inf(1), To: math.Inf(-1)}
	if p.Binding.Offset == 0 {
		t.Axis, t.Origin = axes[p.Clock], p.Origin
	}
	return t
}

// lineStyles are for the series of one chart, in turn.
var lineStyles = []report.Series{
	{Shape: report.Steps, Tone: report.First, Main: true},
	{Shape: report.DashedSteps, Tone: report.Second},
	{Shape: report.DottedSteps, Tone: report.Alarm},
}

// AddProfile adds what a profile measured over time, and its hiccups.
func AddProfile(t *report.Timeline, p *profilefacts.Profile, summary *report.Profile) {
	addHiccups(&t.Percentiles, &p.Hiccups, p.SLA)
	var charts []report.Chart
	for _, s := range summary.Series {
		// A run's own charts show its pauses and safepoints one by one.
		if s.Layer == report.GCLayer || s.Layer == report.SafepointLayer || !slices.ContainsFunc(s.Values, isKnown) {
			continue
		}
		// Other rates differ too much in size to share a scale.
		title := strings.ToUpper(s.Name[:1]) + s.Name[1:]
		if s.Layer == report.CPULayer {
			title = "CPU"
		}
		i := slices.IndexFunc(charts, func(c report.Chart) bool { return c.Title == title && c.Unit == s.Unit })
		if i < 0 {
			i, charts = len(charts), append(charts, report.Chart{Title: title, Unit: s.Unit})
		}
		line := lineStyles[len(charts[i].Series)%len(lineStyles)]
		line.Name, line.Points = s.Name, steps(s)
		charts[i].Series = append(charts[i].Series, line)
		if s.Name == report.HiccupSeries && summary.Hiccups != nil {
			charts[i].Series = append(charts[i].Series, hiccupsByCause(summary.Hiccups, s.StepMS)...)
		}
	}
	addCharts(t, charts...)
}

func isKnown(value float64) bool { return !math.IsNaN(value) }

// steps has a point where each step ends, and one where each unbroken stretch begins.
func steps(s report.TimeSeries) []report.Point {
	var points []report.Point
	for i, value := range s.Values {
		start, follows := s.StartMS+float64(i)*s.StepMS, i > 0 && isKnown(s.Values[i-1])
		if isKnown(value) != follows {
			points = append(points, report.Point{X: start, Y: value})
		}
		if isKnown(value) {
			points = append(points, report.Point{X: start + s.StepMS, Y: value})
		}
	}
	return points
}

var hiccupStyles = map[report.HiccupCause]report.Series{
	report.FromGC:             {Shape: report.Triangle, Tone: report.Alarm},
	report.FromSafepoint:      {Shape: report.Square, Tone: report.Third},
	report.FromDeoptimization: {Shape: report.Diamond, Tone: report.Second},
	report.FromOutside:        {Shape: report.Cross, Tone: report.Caution},
	report.Unexplained:        {Shape: report.Ring, Tone: report.Faint},
}

func hiccupsByCause(h *report.Hiccups, stepMS float64) []report.Series {
	var all []report.Series
	for _, total := range h.ByCause {
		cause := report.HiccupCause(total.Name)
		s := hiccupStyles[cause]
		s.Name = cause.Describe()
		for _, hiccup := range h.Large {
			if hiccup.Cause == cause {
				s.Points = append(s.Points, report.Point{X: hiccup.TimeMS + stepMS/2, Y: hiccup.DurationMS, Cause: hiccup.Detail})
			}
		}
		if len(s.Points) > 0 {
			all = append(all, s)
		}
	}
	return all
}
