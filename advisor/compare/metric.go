package compare

import (
	"math"

	"github.com/jvmadvise/jvmadvise/advisor/facts"
	"github.com/jvmadvise/jvmadvise/gclog/event"
	"github.com/jvmadvise/jvmadvise/gclog/stats"
	"github.com/jvmadvise/jvmadvise/report"
	"github.com/jvmadvise/jvmadvise/units"
)

// A role is what a change in a metric means.
type role int

const (
	cost    role = iota // less is better
	context             // neither better nor worse
	shown               // not judged: it grows with the length of a run, or rests on all of it
)

type metric struct {
	name, label string
	unit        report.Unit
	role        role
	// goal, if set, is the only goal under which the metric decides.
	goal facts.Goal
	// isPrice is set for what the usual cures raise: a larger heap, and with it
	// fewer but longer pauses. That is a cost only under the metric's own goal.
	isPrice bool
	// floor is a difference too small to matter, however large its ratio.
	floor float64
	// leastPauses is how many pauses a part needs to give a fair value.
	leastPauses int
	value       func(*stats.Stats) (float64, bool)
	// isMaximum is set where several runs give their largest value, not their mean.
	isMaximum bool
	// count is set for a rate of events, which is never surer than their number allows.
	count func(*stats.Stats) (int, bool)
	// scalesWith are the circumstances to which the metric is proportional.
	scalesWith []circumstance
}

var metrics = []metric{
	{name: "paused_share", label: "time paused", unit: report.InShare, goal: facts.Throughput, floor: 0.005, leastPauses: 2, scalesWith: slowMachine, value: pausedShare},
	{name: "stopped_share", label: "time at safepoints", unit: report.InShare, goal: facts.Throughput, floor: 0.005, leastPauses: 2, scalesWith: slowMachine, value: stoppedShare},
	percentile("pause_p50", "median pause", 50),
	percentile("pause_p90", "p90 pause", 90),
	percentile("pause_p99", "p99 pause", 99),
	{name: "pause_max", label: "longest pause", unit: report.InMilliseconds, role: shown, isMaximum: true, value: longestPause},
	rate("pauses", "pauses", context, func(s *stats.Stats) (int, bool) { return s.Pauses().All.Count, s.Run.Logged.Pauses }),
	rate("full_gcs", "full GCs", cost, fullGCs),
	rate("failures", "failed collections", cost, failures),
	rate("allocation_stalls", "allocation stalls", cost, func(s *stats.Stats) (int, bool) { return s.Stalls().Allocation.Count, s.Run.Logged.Stalls }),
	{name: "allocation_rate", label: "allocation", unit: report.InBytesPerSecond, role: context, floor: float64(units.MiB), leastPauses: 2, value: allocationRate},
	{name: "promotion_rate", label: "promotion", unit: report.InBytesPerSecond, role: context, floor: float64(units.MiB), leastPauses: 2, value: promotionRate},
	{name: "committed_heap", label: "committed heap", unit: report.InBytes, goal: facts.Footprint, isPrice: true, floor: float64(16 * units.MiB), value: committedHeap},
	{name: "live_set", label: "live data", unit: report.InBytes, role: shown, value: liveSet},
}

func percentile(name, label string, p float64) metric {
	return metric{
		name: name, label: label, unit: report.InMilliseconds, goal: facts.Latency, isPrice: p < 99, floor: 1, scalesWith: slowMachine,
		leastPauses: int(math.Round(100 / (100 - p))),
		value: func(s *stats.Stats) (float64, bool) {
			d, known := s.Pauses().All.Percentile(p)
			return units.Milliseconds(d), known
		},
	}
}

func rate(name, label string, r role, count func(*stats.Stats) (int, bool)) metric {
	return metric{name: name, label: label, unit: report.InPerMinute, role: r, count: count, scalesWith: []circumstance{pace}, value: func(s *stats.Stats) (float64, bool) {
		n, logged := count(s)
		d, timed := s.Duration()
		return float64(n) / d.Minutes(), logged && timed
	}}
}

func pausedShare(s *stats.Stats) (float64, bool) {
	share, timed := s.Share(s.Pauses().All.Total)
	return share, timed && s.Run.Logged.Pauses
}

func stoppedShare(s *stats.Stats) (float64, bool) {
	share, timed := s.Share(s.Safepoints().Stopped.Total)
	return share, timed && s.Run.Logged.Safepoints
}

func longestPause(s *stats.Stats) (float64, bool) {
	return units.Milliseconds(s.Pauses().All.Longest.Duration), s.Pauses().All.Count > 0
}

func fullGCs(s *stats.Stats) (int, bool) {
	return s.Pauses().ByKind[event.Full].Count, s.Run.Logged.Pauses
}

// failures counts the collections in which a collector gave up its normal way of working.
func failures(s *stats.Stats) (int, bool) {
	p := s.Pauses()
	noOldSpace := p.ConcurrentModeFailures.Count + p.PromotionFailures.Count - p.DoubleFailures.Count
	return noOldSpace + p.EvacuationFailures.Count + p.ByKind[event.Degenerated].Count, s.Run.Logged.Pauses
}

func allocationRate(s *stats.Stats) (float64, bool) {
	return asFloat(s.Memory().Allocated.PerSecond())
}

func promotionRate(s *stats.Stats) (float64, bool) {
	return asFloat(s.Memory().Promoted.PerSecond())
}

func committedHeap(s *stats.Stats) (float64, bool) {
	committed := &s.Memory().Committed
	return asFloat(committed.Mean(), committed.Count > 0)
}

func liveSet(s *stats.Stats) (float64, bool) {
	if live := s.Live(); live != nil && live.Basis != stats.YoungGCs {
		return asFloat(live.Bytes, true)
	}
	return 0, false
}

func asFloat(n int64, known bool) (float64, bool) { return float64(n), known }
