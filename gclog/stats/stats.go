// Package stats derives figures from the events of one JVM process: pause
// percentiles, the worst window, allocation and promotion rates, the live set
// and its trend, and the collector's use of CPU.
//
// Each group of figures takes one pass over the events, when it is first asked
// for. A figure that the input cannot give comes with a false, never as zero.
//
// Between collections a log says nothing, so rates are means, and the live set
// is exact only after a full collection.
package stats

import (
	"sync"
	"time"

	"github.com/jvmadvise/jvmadvise/gclog/event"
)

// Stats are the figures of one run. They are safe for concurrent use.
type Stats struct {
	Run *event.Run

	// Pauses, Safepoints, Cycles and Stalls sum up each series of events.
	Pauses     func() *Pauses
	Safepoints func() *Safepoints
	Cycles     func() *Cycles
	Stalls     func() *Stalls
	// Memory is how the heap was used.
	Memory func() *Memory
	// Live is the estimate of the live set, or nil if no collection gives sizes.
	Live func() *Live
	// Startup and Steady are the two parts of the run; see StartupEnd.
	Startup, Steady func() *Stats
}

// Of returns the figures of a run, which must not change afterwards.
func Of(run *event.Run) *Stats {
	s := &Stats{Run: run}
	s.Pauses = sync.OnceValue(func() *Pauses { return sumPauses(run) })
	s.Safepoints = sync.OnceValue(func() *Safepoints { return sumSafepoints(run) })
	s.Cycles = sync.OnceValue(func() *Cycles { return sumCycles(run) })
	s.Stalls = sync.OnceValue(func() *Stalls { return sumStalls(run) })
	s.Memory = sync.OnceValue(func() *Memory { return followMemory(run) })
	s.Live = sync.OnceValue(func() *Live { return estimateLive(s.Memory(), s.StartupEnd()) })
	s.Startup = sync.OnceValue(func() *Stats { return Of(between(run, beginning, s.StartupEnd())) })
	s.Steady = sync.OnceValue(func() *Stats {
		if end := s.StartupEnd(); end > run.First {
			return Of(between(run, end, forever))
		}
		return s
	})
	return s
}

// Duration returns the stretch of time that the run covers.
func (s *Stats) Duration() (time.Duration, bool) {
	d := s.Run.Last - s.Run.First
	return d, s.Run.Clock != event.Untimed && d > 0
}

// Share returns the part of the run that a total of time makes up.
func (s *Stats) Share(total time.Duration) (float64, bool) {
	d, known := s.Duration()
	if !known {
		return 0, false
	}
	return min(float64(total)/float64(d), 1), true
}

// CPUShare returns the collector's share of the time of so many CPUs. Pauses
// count with their user and system time. Logs give no CPU time for concurrent
// cycles, so these count as keeping all concurrent workers busy.
func (s *Stats) CPUShare(cpus int) (float64, bool) {
	workers := s.Run.JVM.ConcurrentWorkers
	concurrent := s.Cycles().All.Total
	if cpus == 0 || concurrent > 0 && workers == 0 {
		return 0, false
	}
	paused := s.Pauses().CPU.User + s.Pauses().CPU.Sys
	if s.Pauses().CPU.Pauses == 0 {
		if !s.Run.JVM.Collector.FreesInCycles() {
			return 0, false
		}
		paused = s.Pauses().All.Total * time.Duration(max(s.Run.JVM.ParallelWorkers, 1))
	}
	return s.Share((paused + concurrent*time.Duration(workers)) / time.Duration(cpus))
}

// markingSlowdown is how much longer concurrent marking takes than a full
// collection: by default ConcGCThreads is a quarter of ParallelGCThreads.
const markingSlowdown = 4

// PromotedInCycle estimates what would be promoted during concurrent marking,
// if the application were never paused. It rests on the forced full
// collections, since a run that has them finishes few cycles, or has none.
func (s *Stats) PromotedInCycle() (int64, bool) {
	full, forced := s.Pauses().Forced.Mean()
	rate, known := s.Memory().Promoted.PerSecond()
	paused, _ := s.Share(s.Pauses().All.Total)
	if !known || !forced || paused == 1 {
		return 0, false
	}
	return int64(float64(rate) / (1 - paused) * markingSlowdown * full.Seconds()), true
}
