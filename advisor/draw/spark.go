package draw

import (
	"slices"

	"github.com/jvmadvise/jvmadvise/advisor/facts/runfacts"
	"github.com/jvmadvise/jvmadvise/gclog/event"
	"github.com/jvmadvise/jvmadvise/report"
	"github.com/jvmadvise/jvmadvise/units"
)

const (
	// sparkSlices leaves room for a label and a scale in 80 columns.
	sparkSlices = 40
	// leastForSpark is the number of events that begin to make a shape.
	leastForSpark = 10
)

// Sparks outlines a run's pauses by their peaks, and its heap by its floor,
// which is what rises in a leak.
func Sparks(r *runfacts.Run) []report.Spark {
	run := r.Stats.Run
	g := gridOf(run, sparkSlices)
	if run.Pauses.Len() < leastForSpark || g.to <= g.from {
		return nil
	}
	heap, pauses := newOutline(), newOutline()
	eachCollection(run, g, func(_, end float64, space event.Space) { heap.lower(g.stretch(end), float64(space.After.Bytes())) })
	i := 0
	for p := range run.Pauses.All() {
		pauses.raise(g.stretch(g.x(i, p.Start)), units.Milliseconds(p.Duration))
		i++
	}

	var sparks []report.Spark
	if most := slices.Max(heap); most > 0 {
		heap.holdOver()
		top := max(r.Stats.Memory().Committed.Max, int64(most))
		sparks = append(sparks, report.Spark{Name: "after GC", Heights: heap.over(float64(top)), Scale: "least, 0 to " + units.Size(top)})
	}
	if longest := slices.Max(pauses); longest > 0 {
		sparks = append(sparks, report.Spark{Name: "pause", Heights: pauses.over(longest), Scale: "longest, 0 to " + report.Milliseconds(longest)})
	}
	return sparks
}

// An outline has a value for each slice, or -1.
type outline []float64

func newOutline() outline { return slices.Repeat(outline{-1}, sparkSlices) }

func (o outline) raise(slice int, value float64) {
	if value > o[slice] {
		o[slice] = value
	}
}

func (o outline) lower(slice int, value float64) {
	if value < o[slice] || o[slice] < 0 {
		o[slice] = value
	}
}

// holdOver gives each empty slice the value before it.
func (o outline) holdOver() {
	for i := 1; i < len(o); i++ {
		if o[i] < 0 {
			o[i] = o[i-1]
		}
	}
}

func (o outline) over(top float64) []float64 {
	for i := range o {
		o[i] /= top
	}
	return o
}
