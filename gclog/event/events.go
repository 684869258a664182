package event

import "time"

// A Place is a line of one of a run's files. Line is 0 in a binary file.
type Place struct {
	File uint32 // index into Run.Files
	Line uint32
}

// A Pause is one stop-the-world GC interval. A collection nested in another
// is part of the outer pause.
type Pause struct {
	Start, Duration time.Duration
	Place           Place

	Heap, Young, Old Space
	// Survivor is the size of the survivors afterwards, and SurvivorCapacity
	// the room there was for them.
	Survivor, SurvivorCapacity      Size
	HumongousBefore, HumongousAfter Size
	// Metaspace is class metadata in use afterwards; the permanent generation before JDK 8.
	Metaspace Size

	User, Sys, Real Span
	// References is the time spent on soft, weak, final and phantom references.
	References Span

	// Cause is HotSpot's name for it, such as "System.gc()"; empty if not logged.
	Cause Label
	Flags Flags
	Kind  Kind
	// TenuringThreshold is the age of promotion chosen for the next collection; 0 if not logged.
	TenuringThreshold uint8
}

// A Kind is what a pause did.
type Kind uint8

// The kinds of pause.
const (
	Young       Kind = iota // with StartsCycle, also G1's initial mark
	Mixed                   // young and some old regions
	Full                    // the whole heap, also when it began as a young collection
	InitialMark             // CMS initial mark, ZGC Mark Start, Shenandoah Init Mark
	Remark                  // also ZGC Mark End and Shenandoah Final Mark
	Cleanup                 // G1's
	Degenerated             // Shenandoah finishes a cycle with the world stopped
	Other                   // the remaining short pauses of a concurrent cycle
)

var kindNames = [...]string{"young", "mixed", "full", "initial-mark", "remark", "cleanup", "degenerated", "other"}

func (k Kind) String() string { return kindNames[k] }

// Flags mark what else is known of a pause.
type Flags uint8

// The marks of a pause.
const (
	ConcurrentModeFailure Flags = 1 << iota
	PromotionFailure
	EvacuationFailure
	StartsCycle // a young pause that also begins concurrent marking
)

// A Cycle is one concurrent collection, from its first phase to its last.
type Cycle struct {
	Start, Duration time.Duration
	Place           Place
	Heap            Space
	// Live is what marking found alive in the generations collected, where the collector says.
	Live Size
	// Allocated is what the application allocated meanwhile, where the collector says.
	Allocated Size
	Metaspace Size
	Cause     Label
	// YoungOnly is set for a minor cycle of a generational collector.
	YoungOnly bool
	// Aborted is set when a pause cut the cycle short.
	Aborted bool
}

// A Stall is one thread waiting for a concurrent collector.
type Stall struct {
	Start, Duration time.Duration
	Place           Place
	// Relocation is set for a ZGC relocation stall; the others are allocation stalls.
	Relocation bool
}

// A Safepoint is one stop of all Java threads, for a collection or anything else.
type Safepoint struct {
	Start time.Duration
	// Stopped is the whole stop, of which Reach went to waiting for threads.
	Stopped, Reach Span
	Place          Place
	// Operation is the VM operation, such as "ThreadDump"; empty if not logged.
	Operation Label
}

// A Space is the use of the heap or a generation around a collection.
type Space struct {
	Before, After Size
	// Capacity is what was committed afterwards.
	Capacity Size
}
