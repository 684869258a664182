package report

import (
	"cmp"
	"slices"
	"strings"
	"time"
)

// Drawings is what the formats for people draw. It is thinned to what a page
// can show, so it is no source of figures, and JSON leaves it out.
type Drawings struct {
	// Sparks outline the run, if the report has just one.
	Sparks []Spark
	// Timelines is filled only when the scan was asked for it.
	Timelines []Timeline
}

// A Spark is one quantity over a whole run, coarse enough for a line of text.
type Spark struct {
	Name string
	// Heights has a value for each equal slice of the run, from 0 to 1.
	// It is negative for a slice with none.
	Heights []float64
	// Scale says what the heights stand for.
	Scale string
}

// A Timeline is one process over time. Its charts share their x axis.
type Timeline struct {
	// Run is the index in Report.Runs; nil for a profile that has no run's clock.
	Run *int
	// Profile is the index in Report.Profiles of the profile that it draws, if any.
	Profile *int
	// Guessed is set when nothing ties the profile's clock to the run's, so that
	// they are drawn as if they began together.
	Guessed bool
	Axis    Axis
	// From and To bound the x values.
	From, To float64
	// Origin is the date at x = 0, or the zero Time.
	Origin time.Time
	Charts []Chart

	// Percentiles has the axis Nines. It has no series if nothing was measured.
	Percentiles Chart
	// Phases and ConcurrentPhases total the parts of pauses and of cycles.
	Phases, ConcurrentPhases []Total
	CyclesByCause            []Total
}

// An Axis says what x values are.
type Axis string

// The axes.
const (
	Uptime  Axis = "uptime"  // milliseconds since the JVM started
	Elapsed Axis = "elapsed" // milliseconds since the first record
	Order   Axis = "order"   // the event's number, in a log without timestamps
	Nines   Axis = "nines"   // 1 for the 90th percentile, 2 for the 99th, and so on
)

// A Chart is some series in one unit.
type Chart struct {
	Title  string
	Unit   Unit
	Series []Series
	Limits []Limit
}

// InPerSecond is the unit of events that a chart counts.
const InPerSecond Unit = "per_second"

// A Series is points in the order of x.
type Series struct {
	Name   string
	Shape  Shape
	Tone   Tone
	Points []Point
	// Thinned is set when Points leaves some out. The highest and the lowest of
	// each stretch always stay.
	Thinned bool
	// Main marks the series that stand for their chart in a comparison.
	Main bool
}

// A Shape is how a series is drawn. Shapes tell series apart without colour.
type Shape string

// The shapes. Steps hold each value from the previous point up to its own.
const (
	Solid       Shape = "solid"
	Dashed      Shape = "dashed"
	Dotted      Shape = "dotted"
	Area        Shape = "area"
	Steps       Shape = "steps"
	DashedSteps Shape = "dashed-steps"
	DottedSteps Shape = "dotted-steps"
	Dot         Shape = "dot"
	Ring        Shape = "ring"
	Square      Shape = "square"
	Diamond     Shape = "diamond"
	Triangle    Shape = "triangle"
	Cross       Shape = "cross"
	Plus        Shape = "plus"
)

// A Tone is the part that a series plays, which a format gives a colour.
type Tone string

// The tones.
const (
	Faint   Tone = "faint"
	First   Tone = "first"
	Second  Tone = "second"
	Third   Tone = "third"
	Caution Tone = "caution"
	Alarm   Tone = "alarm"
)

// A Point is one value and, for a logged event, its cause and place. A Y of NaN
// breaks a line where the value is not known.
type Point struct {
	X, Y        float64
	Cause, File string
	Line        int
}

// A Limit is a level that values should stay under.
type Limit struct {
	Name string
	Tone Tone
	Y    float64
	// Until is the x up to which it holds; 0 for the whole axis.
	Until float64
}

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

// DescribeHiccupCause words the Cause of a Hiccup.
func DescribeHiccupCause(cause string) string { return hiccupCauses[cause] }
