package hotspot

import (
	"slices"

	"github.com/jvmadvise/jvmadvise/gclog/event"
)

// selectors are the switches that choose a collector, the usual one first.
var selectors = []struct {
	flag      string
	collector event.Collector
}{
	{"UseSerialGC", event.Serial},
	{"UseParallelGC", event.Parallel},
	{"UseParallelOldGC", event.Parallel},
	{"UseConcMarkSweepGC", event.CMS},
	{"UseG1GC", event.G1},
	{"UseZGC", event.ZGC},
	{"UseShenandoahGC", event.Shenandoah},
	{"UseEpsilonGC", event.Epsilon},
}

// Selector returns the switch that chooses a collector, or "" if there is none.
func Selector(collector event.Collector) string {
	for _, s := range selectors {
		if s.collector == collector {
			return s.flag
		}
	}
	return ""
}

// Selects returns the collector that a flag chooses, or "".
func Selects(flag string) event.Collector {
	for _, s := range selectors {
		if s.flag == flag {
			return s.collector
		}
	}
	return ""
}

// Collectors lists the collectors that the options choose, in the order given.
// With none the JVM chooses; with more than one it does not start.
func (opts Options) Collectors() []event.Collector {
	var chosen []event.Collector
	for _, o := range opts {
		if c := Selects(o.Name); c != "" && o.Bool() && opts.Enabled(o.Name) && !slices.Contains(chosen, c) {
			chosen = append(chosen, c)
		}
	}
	return chosen
}

// readers says which collectors act on a flag in any recorded JDK, by which
// functions of each libjvm.so refer to it. The first entry that holds it counts.
var readers = []struct {
	collectors []event.Collector
	flags      names
}{
	{[]event.Collector{event.G1}, "G1* UseG1GC InitiatingHeapOccupancyPercent"},
	{[]event.Collector{event.Shenandoah}, "Shenandoah* UseShenandoahGC"},
	{[]event.Collector{event.Epsilon}, "Epsilon* UseEpsilonGC"},
	{[]event.Collector{event.Serial}, "UseSerialGC"},
	{[]event.Collector{event.ZGC}, `UseZGC ZGenerational ZAllocationSpikeTolerance ZCollectionInterval* ZFragmentationLimit
		ZProactive ZUncommit* ZYoung* ZOldGCThreads ZTenuringThreshold ZMarkStackSpaceLimit`},
	{[]event.Collector{event.CMS}, "CMS* UseCMS* UseConcMarkSweepGC ExplicitGCInvokesConcurrentAndUnloadsClasses"},
	{[]event.Collector{event.CMS, event.Serial}, "UseParNewGC ParGCCardsPerStrideChunk PretenureSizeThreshold"},
	{[]event.Collector{event.Serial, event.Parallel, event.CMS}, "AdaptiveSizePolicyWeight"}, // It weighs the mean promotion too.
	{[]event.Collector{event.Parallel}, `UseParallelGC UseParallelOldGC UseAdaptiveSizePolicy* AdaptiveSizePolicy*
		YoungGenerationSizeIncrement TenuredGenerationSizeIncrement InitialSurvivorRatio MinSurvivorRatio`},
	{[]event.Collector{event.G1, event.Parallel}, "MaxGCPauseMillis GCTimeRatio"},
	{[]event.Collector{event.G1, event.CMS, event.Shenandoah}, "ExplicitGCInvokesConcurrent"},
	{[]event.Collector{event.G1, event.CMS, event.ZGC, event.Shenandoah}, "ConcGCThreads"},
	{[]event.Collector{event.ZGC, event.Shenandoah}, "SoftMaxHeapSize"},
	{[]event.Collector{event.Parallel, event.CMS, event.G1, event.ZGC, event.Shenandoah}, "ParallelGCThreads"},
	{[]event.Collector{event.Parallel, event.CMS, event.G1, event.Shenandoah}, "ParallelRefProcEnabled"},
	{[]event.Collector{event.Serial, event.Parallel, event.CMS, event.G1, event.Shenandoah}, "NewSize MaxNewSize NewRatio"},
	{[]event.Collector{event.Serial, event.CMS, event.G1}, "TargetSurvivorRatio"},
	{[]event.Collector{event.Serial, event.Parallel, event.CMS, event.G1}, "SurvivorRatio"},
	{[]event.Collector{event.Serial, event.Parallel, event.CMS, event.G1, event.ZGC}, "MaxTenuringThreshold"},
}

// ActsOn lists the collectors that a flag has an effect on. It is nil for a
// flag that is not tied to some of them, or not known to be.
func ActsOn(flag string) []event.Collector {
	for _, r := range readers {
		if r.flags.hold(flag) {
			return r.collectors
		}
	}
	return nil
}

// Ignores reports whether a flag is known to do nothing under a collector.
func Ignores(collector event.Collector, flag string) bool {
	collectors := ActsOn(flag)
	return Selector(collector) != "" && collectors != nil && !slices.Contains(collectors, collector)
}
