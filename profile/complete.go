package profile

import (
	"cmp"
	"slices"
	"time"

	"github.com/jvmadvise/jvmadvise/profile/model"
)

// Complete adds to the bound run what only the profile knows.
func (b Binding) Complete(p *model.Profile) {
	log, jvm := b.Run, &b.Run.JVM
	jvm.JDK = cmp.Or(jvm.JDK, p.Process.JDK)
	// JDK 8's log mixes the options given with those that the JVM chose.
	if p.Process.Options != nil {
		jvm.Options = p.Process.Options
	}
	if log.Origin.IsZero() && b.Synchronized {
		log.Origin = p.Origin
	}
	recorded := p.Run
	if recorded == nil {
		return
	}
	more := recorded.JVM
	jvm.Collector, jvm.Generational, jvm.Version = cmp.Or(jvm.Collector, more.Collector), jvm.Generational || more.Generational, cmp.Or(jvm.Version, more.Version)
	jvm.CPUs, jvm.MemoryBytes, jvm.RegionBytes = cmp.Or(jvm.CPUs, more.CPUs), cmp.Or(jvm.MemoryBytes, more.MemoryBytes), cmp.Or(jvm.RegionBytes, more.RegionBytes)
	jvm.ParallelWorkers, jvm.ConcurrentWorkers = cmp.Or(jvm.ParallelWorkers, more.ParallelWorkers), cmp.Or(jvm.ConcurrentWorkers, more.ConcurrentWorkers)
	jvm.MinHeapBytes, jvm.InitialHeapBytes = cmp.Or(jvm.MinHeapBytes, more.MinHeapBytes), cmp.Or(jvm.InitialHeapBytes, more.InitialHeapBytes)
	jvm.MaxHeapBytes = cmp.Or(jvm.MaxHeapBytes, more.MaxHeapBytes)

	// Events from a part of the run would pass for all that there were.
	missed := max(recorded.First-log.First, 0) + max(log.Last-recorded.Last, 0)
	whole := b.Synchronized && b.Offset == 0 && missed <= max((log.Last-log.First)/10, time.Second)
	file := uint32(len(log.Files))
	log.Files = slices.Concat(log.Files, recorded.Files)
	if whole && !log.Logged.Pauses && recorded.Logged.Pauses {
		log.Pauses, log.Logged.Pauses = recorded.Pauses, true
		for pause := range log.Pauses.All() {
			pause.Place.File = file
		}
	}
	if whole && !log.Logged.Safepoints && recorded.Logged.Safepoints {
		log.Safepoints, log.Logged.Safepoints = recorded.Safepoints, true
		for safepoint := range log.Safepoints.All() {
			safepoint.Place.File = file
		}
	}
	if whole {
		log.First, log.Last = min(log.First, recorded.First), max(log.Last, recorded.Last)
	}
}
