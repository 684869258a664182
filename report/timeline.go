package report

import "time"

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

	// Percentiles counts x in nines: 1 for the 90th, 2 for the 99th, and so on.
	// It has no series if nothing was measured.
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
)

// A Chart is some series in one unit.
type Chart struct {
	Title  string
	Unit   Unit
	Series []Series
	Limits []Limit
}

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
