package profilefacts

import (
	"fmt"
	"sort"
	"time"

	"github.com/jvmadvise/jvmadvise/gclog/event"
	"github.com/jvmadvise/jvmadvise/profile/model"
	"github.com/jvmadvise/jvmadvise/report"
)

// A hiccup is a large one, explained.
type hiccup struct {
	model.Hiccup
	cause  report.HiccupCause
	detail string
	// compared is set when the GC pauses of that time are known.
	compared bool
}

// largeHiccup is the least that is explained, unless an SLA is stricter. A
// busy machine's scheduler causes shorter ones all the time.
const largeHiccup = 20 * time.Millisecond

func (p *Profile) explainHiccups() (hiccups []hiccup) {
	least := largeHiccup
	for _, objective := range p.SLA {
		least = min(least, objective.Limit)
	}
	for _, interval := range p.Hiccups.Intervals {
		if interval.Longest >= least {
			h := hiccup{Hiccup: interval, cause: report.Unexplained}
			if p.alignment.holds && p.covers(p.Binding.Run, interval) {
				h.cause, h.detail = p.explain(interval)
				h.compared = p.Binding.Run.Logged.Pauses
			}
			hiccups = append(hiccups, h)
		}
	}
	return hiccups
}

// covers reports whether a run's evidence takes in the time of a hiccup.
func (p *Profile) covers(run *event.Run, h model.Hiccup) bool {
	if run == p.Profile.Run {
		return run.First <= max(h.Start, h.Start+h.Duration-h.Longest) && h.Start+h.Duration <= run.Last+h.Duration/2
	}
	// A log says nothing while nothing happens, so it reaches some way past its last record.
	const silence = 10 * time.Minute
	start := h.Start + p.Binding.Offset
	return run.First <= start+h.Duration && start <= run.Last+silence
}

func (p *Profile) explain(h model.Hiccup) (report.HiccupCause, string) {
	from, to := h.Start-h.Longest-p.alignment.slack, h.Start+h.Duration+p.alignment.slack
	run, offset := p.Binding.Run, p.Binding.Offset
	complete := run.Logged.Safepoints
	// Even by default a recording has the safepoints of 10 ms or more.
	if recorded := p.Profile.Run; !complete && recorded != nil && recorded.Logged.Pauses && p.covers(recorded, h) {
		run, offset, complete = recorded, 0, true
	}
	stops := stopsIn(run, from+offset, to+offset)
	if worst, held := longestHold(stops); held >= h.Longest/2 {
		return worst.cause, worst.detail
	}
	// Deoptimisation stops no other thread, but the compilers and the interpreter then compete for the CPUs.
	const burst, mostDelay = 20, 100 * time.Millisecond
	all := p.JIT.Deoptimizations
	before := func(at time.Duration) int { return sort.Search(len(all), func(i int) bool { return all[i].At >= at }) }
	if count := before(h.Start+h.Duration) - before(h.Start-h.Longest); count >= burst && h.Longest < mostDelay {
		return report.FromDeoptimization, fmt.Sprintf("%d deoptimisations", count)
	}
	if !complete {
		return report.Unexplained, ""
	}
	return report.FromOutside, ""
}

func (p *Profile) locateHiccup(h model.Hiccup) report.Location {
	return report.Location{File: h.File, Line: h.Line, TimeMS: new(p.onRunClock(h.Start))}
}
