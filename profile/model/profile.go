// Package model is what profilers and the JIT saw of one JVM process. Flight
// recordings, compilation logs, stack samples, hiccup logs and hardware
// counters all decode to it.
//
// Samples are tallied by stack, so a profile's size follows the code that ran
// and not the length of the run. It holds no application text: no exception
// message, thread name, system property or environment variable.
package model

import (
	"time"

	"github.com/jvmadvise/jvmadvise/gclog/event"
)

// A Profile is the evidence about one process. What an input cannot give is
// left at its zero value.
type Profile struct {
	Files   []string
	Process Process

	// Clock says what times are measured from, and Origin is the date at time
	// zero, if known. First and Last bound the stretch that the input covers.
	Clock       event.Clock
	Origin      time.Time
	First, Last time.Duration

	// Samples are indexed by Activity.
	Samples [Activities]Samples
	JIT     JIT
	Series  []Series
	Hiccups Hiccups

	// Run is the collector's side of a flight recording.
	Run *event.Run
	// Events counts a flight recording's events by type, as `jfr summary` does.
	Events map[string]int64
}

// A Series is one quantity over time, its intervals in order.
type Series struct {
	// Name is one of the constants below, or the name of a perf event.
	Name      string
	Unit      Unit
	Intervals []Interval
}

// The series of a flight recording.
const (
	JVMLoad       = "JVM CPU"
	MachineLoad   = "machine CPU"
	Throttling    = "CPU throttling"
	Compilations  = "compilations"
	Exceptions    = "exceptions"
	ClassesLoaded = "classes loaded"
	CPUSamples    = "CPU samples"
)

// A Unit says what the values of a series are.
type Unit string

// The units.
const (
	// Count is how many of something there were in an interval.
	Count Unit = "count"
	// Share is a level from 0 to 1 that held through an interval.
	Share Unit = "share"
)

// An Interval is a stretch of time and a value for it.
type Interval struct {
	Start, Duration time.Duration
	Value           float64
}

// End returns when the interval was over.
func (i Interval) End() time.Duration { return i.Start + i.Duration }

// Intervals returns the intervals of the named series, or nil.
func (p *Profile) Intervals(name string) []Interval {
	for _, series := range p.Series {
		if series.Name == name {
			return series.Intervals
		}
	}
	return nil
}

// Cover widens First and Last to take in a stretch of time.
func (p *Profile) Cover(start, end time.Duration) {
	if p.First == 0 && p.Last == 0 {
		p.First, p.Last = start, end
	}
	p.First, p.Last = min(p.First, start), max(p.Last, end)
}
