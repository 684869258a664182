package stats

import (
	"slices"
	"strings"

	"github.com/jvmadvise/jvmadvise/gclog/event"
)

// Safepoints sums up all stops of the JVM, for a collection or not.
type Safepoints struct {
	// Stopped has the whole stops, and Reach the waits for threads to stop.
	Stopped, Reach Distribution
	ByOperation    []Named
}

func sumSafepoints(run *event.Run) *Safepoints {
	stopped := func(s *event.Safepoint) (Moment, bool) {
		return Moment{s.Start, s.Stopped.Duration(), s.Place}, true
	}
	reach := func(s *event.Safepoint) (Moment, bool) {
		return Moment{s.Start, s.Reach.Duration(), s.Place}, s.Reach.Known()
	}
	sum := &Safepoints{}
	sum.Stopped.moments = momentsOf(&run.Safepoints, stopped)
	sum.Reach.moments = momentsOf(&run.Safepoints, reach)
	var byOperation byLabel
	for s := range run.Safepoints.All() {
		m, _ := stopped(s)
		sum.Stopped.add(m)
		byOperation.add(s.Operation, m)
		if m, known := reach(s); known {
			sum.Reach.add(m)
		}
	}
	sum.ByOperation = byOperation.named()
	return sum
}

// gcOperations begin the names of the collectors' VM operations (vmOperation.hpp).
var gcOperations = []string{
	"G1", "CGC_", "CMS_", "GenCollect", "Serial", "Parallel", "Z", "X", "Shenandoah",
	"CollectForMetadataAllocation", "Epsilon",
}

// NotForGC is ByOperation without the operations that are part of a collection.
func (s *Safepoints) NotForGC() []Named {
	return slices.DeleteFunc(slices.Clone(s.ByOperation), func(operation Named) bool {
		return slices.ContainsFunc(gcOperations, func(prefix string) bool { return strings.HasPrefix(operation.Name, prefix) })
	})
}
