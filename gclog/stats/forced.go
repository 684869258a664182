package stats

import (
	"cmp"

	"github.com/jvmadvise/jvmadvise/gclog/event"
)

// notForSpace holds the causes (gcCause.cpp, and OpenJ9's) of full collections
// that a larger heap would not have prevented.
var notForSpace = labelSet(
	"System.gc()", "System", "explicit", "Diagnostic Command", "JvmtiEnv ForceGarbageCollection",
	"Heap Inspection Initiated GC", "Heap Dump Initiated GC", "WhiteBox Initiated Full GC",
	"Metadata GC Threshold", "Metadata GC Clear Soft References", "Last ditch collection",
	"Permanent Generation Full", "CodeCache GC Threshold", "CodeCache GC Aggressive",
	"G1 Periodic Collection", "Update Allocation Context Stats",
)

func labelSet(names ...string) map[event.Label]bool {
	set := map[event.Label]bool{}
	for _, name := range names {
		set[event.LabelOf(name)] = true
	}
	return set
}

// isForced reports whether a pause is a full collection for want of heap space.
// Before JDK 8 a log names no cause by default, and then the sizes have to tell.
// Last is the latest pause before it with a capacity, or nil.
func isForced(p, last *event.Pause, collector event.Collector) bool {
	if p.Kind != event.Full || notForSpace[p.Cause] {
		return false
	}
	return p.Cause != 0 || p.Flags != 0 || !hadRoom(p, cmp.Or(last, p), collector)
}

// hadRoom reports whether a full collection began with the heap far from full.
// It may grow the heap, so the capacity to go by is that of the last pause.
func hadRoom(p, last *event.Pause, collector event.Collector) bool {
	used, capacity := p.Heap.Before.Bytes(), last.Heap.Capacity.Bytes()
	switch {
	case !p.Heap.Before.Known():
		return false
	case collector == event.Serial || collector == event.CMS || collector == event.G1:
		return used < capacity/5*3
	case last.Old.Capacity.Known():
		// Parallel has just emptied eden, and looks ahead to the next promotion.
		return used < last.Old.Capacity.Bytes()/2 && used+last.Young.Capacity.Bytes() < last.Old.Capacity.Bytes()
	}
	return used < capacity/3
}
