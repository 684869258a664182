// Package event is the model of what one JVM process did. GC logs of every
// format and flight recordings decode to it.
//
// A log can hold millions of events, so events are small and free of
// pointers. Phases are kept as totals, and a record's text only for the
// longest and the failed pauses.
package event

import "time"

// A Run is one JVM process. Each series is in time order.
type Run struct {
	// Files are the inputs it was read from, oldest first.
	Files []string
	// Stream names the pod, container or service, where a wrapper of the log does.
	Stream string
	JVM    JVM
	// Logged says which kinds of event the input would show had they happened.
	Logged Logged

	// Clock says what the times of events are measured from.
	Clock Clock
	// Origin is the date at time zero, or the zero Time when there are no dates.
	Origin time.Time
	// First and Last bound the stretch of time that the input covers.
	First, Last time.Duration

	Pauses     Series[Pause]
	Cycles     Series[Cycle]
	Stalls     Series[Stall]
	Safepoints Series[Safepoint]

	// OutOfMemory holds the first errors of that kind, which show in ZGC's log
	// and where a log shares a stream with the program's output. None here
	// does not mean that there were none.
	OutOfMemory []OutOfMemory

	// Phases totals the parts of pauses and of concurrent cycles, by name.
	// One may lie within another.
	Phases []Phase
	// Ages is the mean size in bytes of each survivor age, age 1 first.
	Ages []int64
	// PermGenBytes is the most that the permanent generation held; 0 without one.
	PermGenBytes int64
	// Details describes the longest pauses and the first failures of each kind.
	Details []Detail

	// Unread counts records that were lost: lines that look like GC records
	// but were not understood, and messages that the JVM dropped. Counts and
	// totals are lower bounds unless it is 0.
	Unread int
}

// Logged tells "none happened" from "none were written down".
type Logged struct {
	Pauses, Stalls, Safepoints bool
}

// A Clock is the origin of a run's times.
type Clock uint8

const (
	// Untimed input has no timestamps: order is known, and all times are 0.
	Untimed Clock = iota
	// Uptime counts from the start of the JVM.
	Uptime
	// Elapsed counts from the first record, where there are only dates.
	Elapsed
)

// A Phase totals one named part of pauses or of concurrent cycles.
type Phase struct {
	Name       string
	Concurrent bool
	Count      int
	Total, Max time.Duration
}

// Add counts one more time that the phase took.
func (p *Phase) Add(took time.Duration) {
	p.Count, p.Total, p.Max = p.Count+1, p.Total+took, max(p.Max, took)
}

// Merge adds the totals of the same phase elsewhere.
func (p *Phase) Merge(other Phase) {
	p.Count, p.Total, p.Max = p.Count+other.Count, p.Total+other.Total, max(p.Max, other.Max)
}

// A Detail is what is kept of one notable pause beyond its Pause.
type Detail struct {
	Place Place
	// Text is the GC record alone, without decorators or application output.
	Text   string
	Phases []Phase
}

// An OutOfMemory is one OutOfMemoryError.
type OutOfMemory struct {
	Place Place
	// Reason is the JVM's, such as "Java heap space" or "Metaspace".
	Reason string
}
