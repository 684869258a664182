package timeline

import (
	"fmt"
	"sort"
	"time"

	"github.com/jvmadvise/jvmadvise/gclog/event"
	"github.com/jvmadvise/jvmadvise/profile/model"
	"github.com/jvmadvise/jvmadvise/report"
)

// A Hiccup is a large one, explained.
type Hiccup struct {
	model.Hiccup
	Cause  report.HiccupCause
	Detail string
	// Compared is set when the GC pauses of that time are known.
	Compared bool
}

// LargeHiccup is the least that is usually worth explaining. A
// busy machine's scheduler causes shorter ones all the time.
const LargeHiccup = 20 * time.Millisecond

// Explain finds the cause of each hiccup of at least a given length.
func (t *Timeline) Explain(least time.Duration) (hiccups []Hiccup) {
	for _, interval := range t.profile.Hiccups.Intervals {
		if interval.Longest >= least {
			h := Hiccup{Hiccup: interval, Cause: report.Unexplained}
			if t.alignment.holds && t.covers(t.Binding.Run, interval) {
				h.Cause, h.Detail = t.explain(interval)
				h.Compared = t.Binding.Run.Logged.Pauses
			}
			hiccups = append(hiccups, h)
		}
	}
	return hiccups
}

// covers reports whether a run's evidence takes in the time of a hiccup.
func (t *Timeline) covers(run *event.Run, h model.Hiccup) bool {
	if run == t.profile.Run {
		return run.First <= max(h.Start, h.Start+h.Duration-h.Longest) && h.Start+h.Duration <= run.Last+h.Duration/2
	}
	// A log says nothing while nothing happens, so it reaches some way past its last record.
	const silence = 10 * time.Minute
	start := h.Start + t.Binding.Offset
	return run.First <= start+h.Duration && start <= run.Last+silence
}

func (t *Timeline) explain(h model.Hiccup) (report.HiccupCause, string) {
	from, to := h.Start-h.Longest-t.alignment.slack, h.Start+h.Duration+t.alignment.slack
	run, offset := t.Binding.Run, t.Binding.Offset
	complete := run.Logged.Safepoints
	// Even by default a recording has the safepoints of 10 ms or more.
	if recorded := t.profile.Run; !complete && recorded != nil && recorded.Logged.Pauses && t.covers(recorded, h) {
		run, offset, complete = recorded, 0, true
	}
	stops := stopsIn(run, from+offset, to+offset)
	if worst, held := longestHold(stops); held >= h.Longest/2 {
		return worst.cause, worst.detail
	}
	// Deoptimisation stops no other thread, but the compilers and the interpreter then compete for the CPUs.
	const burst, mostDelay = 20, 100 * time.Millisecond
	all := t.profile.JIT.Deoptimizations
	before := func(at time.Duration) int { return sort.Search(len(all), func(i int) bool { return all[i].At >= at }) }
	if count := before(h.Start+h.Duration) - before(h.Start-h.Longest); count >= burst && h.Longest < mostDelay {
		return report.FromDeoptimization, fmt.Sprintf("%d deoptimisations", count)
	}
	if !complete {
		return report.Unexplained, ""
	}
	return report.FromOutside, ""
}
