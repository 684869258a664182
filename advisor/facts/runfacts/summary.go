package runfacts

import (
	"sync"
	"time"

	"github.com/jvmadvise/jvmadvise/gclog/event"
	"github.com/jvmadvise/jvmadvise/gclog/stats"
	"github.com/jvmadvise/jvmadvise/report"
	"github.com/jvmadvise/jvmadvise/units"
)

// Summary returns the run's figures as a report shows them, without a plan.
func (r *Run) Summary() report.Run {
	var pausesDone sync.WaitGroup // The passes over pauses and over sizes take about as long.
	var pauseSummary report.Pauses
	pausesDone.Go(func() { pauseSummary = r.pauseSummary() })
	run, memory := r.Stats.Run, r.Stats.Memory()
	pausesDone.Wait()
	summary := report.Run{
		Files:       run.Files,
		Stream:      run.Stream,
		Collector:   ifKnown(string(r.Collector()), r.Collector() != ""),
		JDK:         ifKnown(known(run.JVM.JDK)),
		DurationMS:  milliseconds(r.Stats.Duration()),
		LowerBounds: run.Unread > 0,
		Heap: report.Heap{
			MaxBytes:                 ifKnown(r.MaxHeap()),
			CommittedBytes:           ifKnown(known(memory.Committed.Max)),
			LiveBytes:                ifKnown(r.LiveSet()),
			AllocationBytesPerSecond: ifKnown(memory.Allocated.PerSecond()),
			PromotionBytesPerSecond:  ifKnown(memory.Promoted.PerSecond()),
		},
		GCCPUShare:       ifKnown(r.gcCPUShare()),
		AllocationStalls: ifKnown(r.Stats.Stalls().Allocation.Count, run.Logged.Stalls),
		Pauses:           report.Pauses{ByCause: []report.Total{}},
		Safepoints:       report.Safepoints{ByOperation: []report.Total{}},
	}
	if live := r.Stats.Live(); live != nil {
		summary.Heap.LiveBasis = new(string(live.Basis))
		if live.Trend != nil {
			summary.Heap.LiveGrowthBytesPerHour = ifKnown(live.Trend.PerHour())
		}
	}
	if run.Logged.Pauses {
		pauses := r.Stats.Pauses()
		summary.Pauses = pauseSummary
		summary.FullGCs = new(pauses.ByKind[event.Full].Count)
		summary.ConcurrentModeFailures = new(pauses.ConcurrentModeFailures.Count)
		summary.EvacuationFailures = new(pauses.EvacuationFailures.Count)
		summary.PromotionFailures = new(pauses.PromotionFailures.Count)
	}
	if run.Logged.Safepoints {
		s := r.Stats.Safepoints()
		summary.Safepoints = report.Safepoints{
			Count:       new(s.Stopped.Count),
			TotalMS:     milliseconds(s.Stopped.Total, true),
			MaxMS:       milliseconds(s.Stopped.Longest.Duration, true),
			MaxReachMS:  milliseconds(s.Reach.Longest.Duration, s.Reach.Count > 0),
			ByOperation: totals(s.ByOperation),
		}
	}
	return summary
}

func (r *Run) pauseSummary() report.Pauses {
	all := &r.Stats.Pauses().All
	summary := report.Pauses{
		Count:    new(all.Count),
		TotalMS:  milliseconds(all.Total, true),
		MaxMS:    milliseconds(all.Longest.Duration, true),
		P50MS:    milliseconds(all.Percentile(50)),
		P90MS:    milliseconds(all.Percentile(90)),
		P99MS:    milliseconds(all.Percentile(99)),
		P999MS:   milliseconds(all.Percentile(99.9)),
		P9999MS:  milliseconds(all.Percentile(99.99)),
		P99999MS: milliseconds(all.Percentile(99.999)),
		Share:    ifKnown(r.Stats.Share(all.Total)),
		ByCause:  totals(r.Stats.Pauses().ByCause),
	}
	if worst, ok := (distribution{r, all}).worst(time.Second); ok {
		summary.WorstSecondShare = &worst.Share
	}
	return summary
}

// CyclesByCause totals the concurrent cycles, if the log gives their causes and lengths.
func (r *Run) CyclesByCause() []report.Total {
	cycles := r.Stats.Cycles()
	if cycles.All.Total == 0 {
		return nil
	}
	return totals(cycles.ByCause)
}

func totals(named []stats.Named) []report.Total {
	all := make([]report.Total, len(named))
	for i, n := range named {
		all[i] = report.Total{Name: n.Name, Count: n.Count, TotalMS: units.Milliseconds(n.Total), MaxMS: units.Milliseconds(n.Longest.Duration)}
	}
	return all
}

func ifKnown[T any](value T, known bool) *T {
	if !known {
		return nil
	}
	return &value
}

func milliseconds(d time.Duration, known bool) *float64 { return ifKnown(units.Milliseconds(d), known) }
