package draw

import (
	"math"
	"slices"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/jvmadvise/jvmadvise/advisor/facts/runfacts"
	"github.com/jvmadvise/jvmadvise/gclog/event"
	"github.com/jvmadvise/jvmadvise/gclog/stats"
	"github.com/jvmadvise/jvmadvise/report"
	"github.com/jvmadvise/jvmadvise/units"
)

// steadyRun has a young pause each second, which frees 100 MiB and keeps one
// more KiB than the last.
func steadyRun(pauses int, length func(i int) time.Duration) *runfacts.Run {
	run := &event.Run{Files: []string{"gc.log"}, Clock: event.Uptime, Last: time.Duration(pauses) * time.Second, Logged: event.Logged{Pauses: true}}
	for i := range pauses {
		kept := int64(i+1) * units.KiB
		run.Pauses.Append(event.Pause{
			Start: time.Duration(i) * time.Second, Duration: length(i), Place: event.Place{Line: uint32(i + 1)},
			Heap: event.Space{Before: event.SizeOf(kept - units.KiB + 100*units.MiB), After: event.SizeOf(kept)},
		})
	}
	return &runfacts.Run{Stats: stats.Of(run)}
}

func rising(i int) time.Duration { return time.Duration(i+1) * time.Millisecond }

func seriesOf(t *testing.T, charts []report.Chart, name string) report.Series {
	t.Helper()
	for _, c := range charts {
		for _, s := range c.Series {
			if s.Name == name {
				return s
			}
		}
	}
	t.Fatalf("no series %q", name)
	return report.Series{}
}

func TestThinningKeepsEachPeak(t *testing.T) {
	const pauses, stretches = 5000, 50
	for _, worst := range []int{0, 99, 100, 149, 150, 151, 2501, pauses - 1} {
		s := seriesOf(t, Run(steadyRun(pauses, func(i int) time.Duration {
			if i == worst {
				return 900 * time.Millisecond
			}
			return time.Duration(1+i*31%97) * time.Millisecond
		}), stretches).Charts, "young")
		want := report.Point{X: float64(worst) * 1000, Y: 900, File: "gc.log", Line: worst + 1}
		inOrder := slices.IsSortedFunc(s.Points, func(a, b report.Point) int { return int(a.X - b.X) })
		if !slices.Contains(s.Points, want) || len(s.Points) > keptPerStretch*stretches || !s.Thinned || !inOrder {
			t.Errorf("worst at %d: %d points, thinned %t, in order %t, want %v among them", worst, len(s.Points), s.Thinned, inOrder, want)
		}
	}
}

func TestAShortSeriesIsWhole(t *testing.T) {
	if s := seriesOf(t, Run(steadyRun(150, rising), 50).Charts, "young"); len(s.Points) != 150 || s.Thinned {
		t.Errorf("got %d points, thinned %t", len(s.Points), s.Thinned)
	}
}

func TestRatesAreMeansPerSecond(t *testing.T) {
	s := seriesOf(t, Run(steadyRun(500, rising), 50).Charts, "allocated")
	for _, p := range s.Points {
		if p.Y != float64(100*units.MiB) {
			t.Errorf("at %v: %v bytes a second, want 100 MiB", p.X, p.Y)
		}
	}
	if first, last := s.Points[0].X, s.Points[len(s.Points)-1].X; first != 0 || last != 499_000 {
		t.Errorf("the rate runs from %v to %v", first, last)
	}
}

func TestAStepWithinAnotherMakesNoSpike(t *testing.T) {
	r := rate{grid: grid{to: 5000, stretches: 100}}
	r.add(100, 0, 4*time.Second)
	r.add(300, 4*time.Second, 3*time.Second)
	r.add(100, 3*time.Second, 5*time.Second)
	want := []report.Point{{X: 0, Y: 100}, {X: 4000, Y: 100}, {X: 5000, Y: 100}}
	if diff := cmp.Diff(want, r.series(report.Series{}).Points); diff != "" {
		t.Error(diff)
	}
}

func TestPercentilesAndTheSLA(t *testing.T) {
	run := steadyRun(1000, rising)
	run.SLA, _ = runfacts.ParseSLA("p99.99<20ms,max<1s")
	c := Run(run, 50).Percentiles
	points := c.Series[0].Points
	got := []report.Point{points[stepsPerNine], points[2*stepsPerNine], points[len(points)-1]}
	if diff := cmp.Diff([]report.Point{{X: 1, Y: 900}, {X: 2, Y: 990}, {X: 4, Y: 1000}}, got); diff != "" {
		t.Error(diff)
	}
	want := []report.Limit{{Name: "SLA p99.99 20 ms", Tone: report.Alarm, Y: 20, Until: 4}, {Name: "SLA max 1 s", Tone: report.Alarm, Y: 1000}}
	if diff := cmp.Diff(want, c.Limits, cmpopts.EquateApprox(1e-9, 0)); diff != "" {
		t.Error(diff)
	}
}

func TestUnknownStepsBreakTheLine(t *testing.T) {
	nan := math.NaN()
	got := steps(report.TimeSeries{StartMS: 100, StepMS: 10, Values: []float64{nan, 1, 2, nan, nan, 3}})
	want := []report.Point{{X: 110, Y: 1}, {X: 120, Y: 1}, {X: 130, Y: 2}, {X: 130, Y: nan}, {X: 150, Y: 3}, {X: 160, Y: 3}}
	if diff := cmp.Diff(want, got, cmpopts.EquateNaNs()); diff != "" {
		t.Error(diff)
	}
}

func TestOverlayStartsBothRunsAtZero(t *testing.T) {
	before, late := Run(steadyRun(20, rising), 50), steadyRun(40, rising).Stats.Run
	since, _ := stats.ParseBound("10s")
	late, _ = stats.Cut(late, since, stats.Bound{})
	both := report.Overlay(before, Run(&runfacts.Run{Stats: stats.Of(late)}, 50))
	old, recent := seriesOf(t, both.Charts[1:], "before"), seriesOf(t, both.Charts[1:], "after")
	if both.To != 30_000 || old.Points[0].X != 0 || recent.Points[0].X != 0 || recent.Points[0].Y != 11 || old.Shape == recent.Shape {
		t.Errorf("to %v; before %s from %v; after %s from %v", both.To, old.Shape, old.Points[0], recent.Shape, recent.Points[0])
	}
}

func TestSparks(t *testing.T) {
	sparks := Sparks(steadyRun(400, func(i int) time.Duration {
		if i == 205 {
			return time.Second
		}
		return time.Millisecond
	}))
	heap, pauses := sparks[0], sparks[1]
	if !slices.IsSorted(heap.Heights) || heap.Heights[0] > 0.01 || heap.Heights[sparkSlices-1] < 0.9 {
		t.Errorf("a leak is outlined as %v", heap.Heights)
	}
	if slices.Index(pauses.Heights, 1) != sparkSlices/2 || pauses.Scale != "longest, 0 to 1 s" {
		t.Errorf("one long pause is outlined as %v, %s", pauses.Heights, pauses.Scale)
	}
	if few := Sparks(steadyRun(3, rising)); few != nil {
		t.Errorf("three pauses are outlined as %v", few)
	}
}

// The floor is the one pass that any scan makes to sum the pauses up.
func BenchmarkDrawing(b *testing.B) {
	run := steadyRun(228_000, rising)
	for _, step := range []struct {
		name string
		do   func()
	}{
		{"floor", func() { stats.Of(run.Stats.Run).Pauses() }},
		{"sparks", func() { Sparks(run) }},
		{"timeline", func() { Run(run, Stretches(1)) }},
	} {
		b.Run(step.name, func(b *testing.B) {
			for b.Loop() {
				step.do()
			}
		})
	}
}
