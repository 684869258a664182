package timeline

import (
	"math"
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
		h := New(evidence, profile.Binding{Run: run, Synchronized: true}).Explain(LargeHiccup)[0]
		if got := string(h.Cause) + ": " + h.Detail; got != c.want {
			t.Errorf("%s: got %q, want %q", c.name, got, c.want)
		}
	}
}

func TestTheLongestSpanHasAGrid(t *testing.T) {
	p := New(&model.Profile{Last: math.MaxInt64, JIT: model.JIT{DeoptimizationsLogged: true}}, profile.Binding{})
	if series := p.Series(); len(series) != 1 || len(series[0].Values) != maxSteps {
		t.Errorf("got %d series, want one of %d steps", len(series), maxSteps)
	}
}
