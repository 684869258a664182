package stats

import "time"

// A Trace is told of each step of a Flow. Steps can overlap, as cycles do.
type Trace func(bytes int64, from, to time.Duration)

// TraceFlows goes through the run again, for the steps behind Memory's
// Allocated and Promoted.
func (s *Stats) TraceFlows(allocated, promoted Trace) {
	m := Memory{Allocated: Flow{trace: allocated}, Promoted: Flow{trace: promoted}}
	m.follow(s.Run)
}
