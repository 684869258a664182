package profilefacts

import (
	"math"
	"strings"
	"testing"
	"time"

	"github.com/jvmadvise/jvmadvise/gclog/event"
	"github.com/jvmadvise/jvmadvise/profile"
	"github.com/jvmadvise/jvmadvise/profile/model"
)

const ms = time.Millisecond

// TestCauses explains a hiccup of 80 ms in the fifth second of a synthetic run.
func TestCauses(t *testing.T) {
	safepoint := func(operation string, stopped, reach time.Duration) func(*event.Run, *model.Profile) {
		return func(run *event.Run, _ *model.Profile) {
			run.Safepoints.Append(event.Safepoint{Start: 4500 * ms, Stopped: event.SpanOf(stopped), Reach: event.SpanOf(reach), Operation: event.LabelOf(operation)})
		}
	}
	for _, c := range []struct {
		name   string
		change func(*event.Run, *model.Profile)
		want   string
	}{
		{"nothing stopped", func(*event.Run, *model.Profile) {}, "outside: "},
		{"a short safepoint", safepoint("ThreadDump", 5*ms, 0), "outside: "},
		{"a long one", safepoint("ThreadDump", 78*ms, ms), "safepoint: ThreadDump"},
		{"for deoptimisation", safepoint("Deoptimize", 78*ms, ms), "deoptimization: Deoptimize"},
		{"slow to reach, with a short pause", func(run *event.Run, p *model.Profile) {
			safepoint("G1CollectForAllocation", 78*ms, 75*ms)(run, p)
			run.Pauses.Append(event.Pause{Start: 4575 * ms, Duration: 3 * ms})
		}, "safepoint: waiting for threads to stop"},
		{"pauses back to back", func(run *event.Run, _ *model.Profile) {
			for i := range 5 {
				run.Pauses.Append(event.Pause{Start: 4500*ms + time.Duration(i)*15*ms, Duration: 14 * ms})
			}
		}, "gc: young GC"},
		{"pauses apart", func(run *event.Run, _ *model.Profile) {
			for i := range 5 {
				run.Pauses.Append(event.Pause{Start: 4100*ms + time.Duration(i)*100*ms, Duration: 14 * ms})
			}
		}, "outside: "},
		{"a pause without CPU", func(run *event.Run, _ *model.Profile) {
			run.Pauses.Append(event.Pause{Start: 4500 * ms, Duration: 100 * ms, Real: event.SpanOf(100 * ms), User: event.SpanOf(0), Sys: event.SpanOf(0)})
		}, "outside: a GC pause that got no CPU"},
		{"a burst of traps", func(_ *event.Run, p *model.Profile) {
			for range 20 {
				p.JIT.Deoptimizations = append(p.JIT.Deoptimizations, model.Deoptimization{At: 4500 * ms})
			}
		}, "deoptimization: 20 deoptimisations"},
		{"no safepoints in the log", func(run *event.Run, _ *model.Profile) { run.Logged.Safepoints = false }, "unknown: "},
		{"before the recording", func(run *event.Run, p *model.Profile) { run.First, p.Run = 6*time.Second, run }, "unknown: "},
	} {
		run := &event.Run{Clock: event.Uptime, Last: 10 * time.Second, Logged: event.Logged{Pauses: true, Safepoints: true}}
		evidence := &model.Profile{Hiccups: model.Hiccups{Intervals: []model.Hiccup{{Start: 4 * time.Second, Duration: time.Second, Longest: 80 * ms}}}}
		c.change(run, evidence)
		h := New(evidence, Context{Binding: profile.Binding{Run: run, Synchronized: true}}).hiccups()[0]
		if got := string(h.cause) + ": " + h.detail; got != c.want {
			t.Errorf("%s: got %q, want %q", c.name, got, c.want)
		}
	}
}

func TestWarmupEnds(t *testing.T) {
	for _, c := range []struct {
		name      string
		perSecond []float64
		end       time.Duration
		settled   bool
	}{
		{"dies down", []float64{1000, 400, 60, 20, 3, 0}, 3 * time.Second, true},
		{"traffic arrives late", []float64{1000, 0, 0, 300, 2, 1}, 4 * time.Second, true},
		{"still compiling", []float64{1000, 400, 300}, 3 * time.Second, false},
		{"a burst much later", append(append([]float64{1000}, make([]float64, 100)...), 500), time.Second, true},
	} {
		series := model.Series{Name: model.Compilations}
		for i, count := range c.perSecond {
			series.Intervals = append(series.Intervals, model.Interval{Start: time.Duration(i) * time.Second, Duration: time.Second, Value: count})
		}
		w := New(&model.Profile{Series: []model.Series{series}, Last: time.Duration(len(c.perSecond)) * time.Second}, Context{}).warmup()
		if w.end != c.end || w.settled != c.settled {
			t.Errorf("%s: ends at %v, settled %t", c.name, w.end, w.settled)
		}
	}
}

func TestSlowInitializers(t *testing.T) {
	in := func(class string, count int64) model.Sample {
		frames := []model.Frame{{Site: model.Site{Method: &model.Method{Class: class, Name: "<clinit>"}}}}
		return model.Sample{Stack: &model.Stack{Frames: frames}, Count: count}
	}
	evidence := &model.Profile{}
	evidence.Samples[model.CPU].Tallies = []model.Sample{in("a.Quick", 2), in("a.Slow", 9), in("java.util.Locale", 50), in("a.Slower", 30)}
	w := warmup{profile: New(evidence, Context{})}
	if got := strings.Join(w.initializers(), ", "); got != "a.Slower (30 samples), a.Slow (9 samples)" {
		t.Errorf("got %s", got)
	}
}

func TestTheLongestSpanHasAGrid(t *testing.T) {
	p := New(&model.Profile{Last: math.MaxInt64, JIT: model.JIT{DeoptimizationsLogged: true}}, Context{})
	if series := p.Summary(true).Series; len(series) != 1 || len(series[0].Values) != maxSteps {
		t.Errorf("got %d series, want one of %d steps", len(series), maxSteps)
	}
}
