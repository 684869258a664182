package report

import (
	"cmp"
	"slices"
	"strings"
)

// Overlay draws two runs together, each from its own beginning. It keeps the
// charts that both have, unless one run has timestamps and the other none.
func Overlay(before, after Timeline) Timeline {
	both := Timeline{Axis: Elapsed, To: max(before.To-before.From, after.To-after.From)}
	both.Percentiles = overlay(before.Percentiles, after.Percentiles, 0, 0)
	if (before.Axis == Order) != (after.Axis == Order) {
		return both
	}
	if before.Axis == Order {
		both.Axis = Order
	}
	for _, old := range before.Charts {
		if i := slices.IndexFunc(after.Charts, func(c Chart) bool { return c.Title == old.Title }); i >= 0 {
			if chart := overlay(old, after.Charts[i], before.From, after.From); len(chart.Series) > 0 {
				both.Charts = append(both.Charts, chart)
			}
		}
	}
	return both
}

func overlay(before, after Chart, beforeFrom, afterFrom float64) Chart {
	old, recent := before.main(beforeFrom), after.main(afterFrom)
	if len(old.Points) == 0 || len(recent.Points) == 0 {
		return Chart{}
	}
	title := after.Title
	if old.Name == recent.Name && old.Name != "" && !strings.EqualFold(old.Name, title) {
		title += " (" + old.Name + ")"
	}
	old.Name, old.Tone, recent.Name, recent.Tone = "before", Caution, "after", First
	switch recent.Shape {
	case Solid, Dashed:
		old.Shape, recent.Shape = Dashed, Solid
	case Steps:
		old.Shape = DashedSteps
	default:
		old.Shape, recent.Shape = Cross, Dot
	}
	chart := Chart{Title: title, Unit: after.Unit, Series: []Series{old, recent}}
	for _, limit := range after.Limits {
		if slices.Contains(before.Limits, limit) {
			chart.Limits = append(chart.Limits, limit)
		}
	}
	return chart
}

// main merges the main series, which makes several nameless, and counts x from a new origin.
func (c Chart) main(origin float64) Series {
	var merged Series
	for _, s := range c.Series {
		if !s.Main {
			continue
		}
		if len(merged.Points) > 0 {
			s.Name = ""
		}
		merged.Name, merged.Shape, merged.Thinned = s.Name, s.Shape, merged.Thinned || s.Thinned
		for _, p := range s.Points {
			p.X -= origin
			merged.Points = append(merged.Points, p)
		}
	}
	slices.SortStableFunc(merged.Points, func(a, b Point) int { return cmp.Compare(a.X, b.X) })
	return merged
}
