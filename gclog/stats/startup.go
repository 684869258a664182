package stats

import (
	"time"

	"github.com/jvmadvise/jvmadvise/gclog/event"
)

// maxStartup is longer than all but the slowest application servers take.
const maxStartup = 5 * time.Minute

// StartupEnd returns the uptime at which start-up is over: when class loading
// has all but ended, and no sooner than a tenth into the run. It is at most
// five minutes and half the run, and 0 when the input has no uptimes.
func (s *Stats) StartupEnd() time.Duration {
	if s.Run.Clock != event.Uptime {
		return 0
	}
	latest := min(s.Run.Last/2, maxStartup)
	return min(max(s.Run.Last/10, classesLoaded(s.Run, latest)), latest)
}

// classesLoaded returns the end of the first pause by which class metadata had
// nine tenths of the size that it reached by a given time.
func classesLoaded(run *event.Run, by time.Duration) time.Duration {
	type step struct {
		end   time.Duration
		bytes int64
	}
	steps := []step{{}}
	for p := range run.Pauses.All() {
		if p.Start > by {
			break
		}
		if bytes := p.Metaspace.Bytes(); bytes > steps[len(steps)-1].bytes {
			steps = append(steps, step{p.Start + p.Duration, bytes})
		}
	}
	enough := steps[len(steps)-1].bytes * 9 / 10
	for steps[0].bytes < enough {
		steps = steps[1:]
	}
	return steps[0].end
}
