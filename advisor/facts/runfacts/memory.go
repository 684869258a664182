package runfacts

import (
	"cmp"

	"github.com/jvmadvise/jvmadvise/advisor/facts"
	"github.com/jvmadvise/jvmadvise/gclog/stats"
	"github.com/jvmadvise/jvmadvise/rules/fact"
)

var (
	heapType  = fact.NewObject[*Run]("Heap", "The size of a run's heap, and how it was used.")
	youngType = fact.NewObject[*Run]("Young", "A run's young collections, mixed ones aside.")
	sizesType = fact.NewObject[*stats.Sizes]("Sizes", "One size, over all collections that give it.")
)

func init() {
	defineSizes()
	defineHeap()
	defineFlows()
	defineYoung()
}

func defineSizes() {
	fact.Define(sizesType, "count", fact.Int, "How many collections give it.", func(s *stats.Sizes) int { return s.Count })
	fact.Define(sizesType, "total", fact.Bytes, "The sum.", func(s *stats.Sizes) int64 { return s.Total })
	fact.Define(sizesType, "mean", fact.Bytes, "The mean.", (*stats.Sizes).Mean)
	fact.Define(sizesType, "min", fact.Bytes, "The least.", func(s *stats.Sizes) int64 { return s.Min })
	fact.Define(sizesType, "max", fact.Bytes, "The greatest.", func(s *stats.Sizes) int64 { return s.Max })
	fact.Define(sizesType, "first", fact.Bytes, "The earliest.", func(s *stats.Sizes) int64 { return s.First })
	fact.Define(sizesType, "last", fact.Bytes, "The latest.", func(s *stats.Sizes) int64 { return s.Last })
}

func sizes(owner fact.Type[*Run], name, doc string, get func(*stats.Memory) *stats.Sizes) {
	fact.Optional(owner, name, sizesType, doc, supplyDetail, func(r *Run) (*stats.Sizes, bool) {
		s := get(r.Stats.Memory())
		return s, s.Count > 0
	})
}

// MaxHeap returns the largest heap that the JVM was allowed.
func (r *Run) MaxHeap() (int64, bool) {
	if logged := r.jvm().MaxHeapBytes; logged > 0 {
		return logged, true
	}
	if !r.OptionsKnown && !r.Options.Has("MaxHeapSize") {
		return 0, false
	}
	size, ok := r.Options.MaxHeap(r.Memory())
	// Options that the log contradicts are those of another run.
	return size, ok && size >= r.Stats.Memory().Used.Max
}

// HeapSize is MaxHeap, or else the most that was committed.
func (r *Run) HeapSize() (int64, bool) {
	if size, ok := r.MaxHeap(); ok {
		return size, true
	}
	return known(r.Stats.Memory().Committed.Max)
}

// InitialHeap returns the heap that the JVM started with, or 0.
func (r *Run) InitialHeap() int64 {
	if given, ok := r.Options.Int("InitialHeapSize"); ok {
		return given
	}
	return r.jvm().InitialHeapBytes
}

// Memory returns the memory that the JVM sizes itself by, or 0. JDK 8 logs the
// host's even in a container, so the user's word comes first.
func (r *Run) Memory() int64 {
	return cmp.Or(r.Scan.MemoryLimitBytes, r.jvm().MemoryBytes)
}

// Budget returns the memory that the heap may grow into.
func (r *Run) Budget() facts.Budget {
	return r.Scan.Budget(r.Options, r.jvm().MemoryBytes, r.Stats.Memory().Metaspace.Max)
}

func defineHeap() {
	fact.Define(RunType, "heap", heapType, "The heap.", func(r *Run) *Run { return r })
	fact.Optional(heapType, "max", fact.Bytes, "The largest heap allowed, from the log or the options.", supplyOptions, (*Run).MaxHeap)
	fact.Optional(heapType, "size", fact.Bytes, "`max` if that is known, else the most that was committed.", supplyDetail, (*Run).HeapSize)
	fact.Optional(heapType, "limit", fact.Bytes, "The largest heap that a plan may use: from the limits given, else from the memory that the log reports.", "give --heap-limit or --memory-limit",
		func(r *Run) (int64, bool) { return known(r.Budget().HeapBytes) })
	fact.Optional(heapType, "region_size", fact.Bytes, "The size of a G1 region. An object over half of it is humongous.", supplyDetail, (*Run).RegionSize)
	sizes(heapType, "used", "The heap in use before a collection.", func(m *stats.Memory) *stats.Sizes { return &m.Used })
	sizes(heapType, "kept", "The heap in use after a collection.", func(m *stats.Memory) *stats.Sizes { return &m.Kept })
	sizes(heapType, "committed", "The heap's capacity after a collection.", func(m *stats.Memory) *stats.Sizes { return &m.Committed })
	sizes(heapType, "old_capacity", "The capacity of the old generation.", func(m *stats.Memory) *stats.Sizes { return &m.OldCapacity })
	sizes(heapType, "at_mark_start", "The old generation in use when G1 or CMS began to mark.", func(m *stats.Memory) *stats.Sizes { return &m.AtMarkStart })
	sizes(heapType, "humongous", "G1's humongous regions before a collection.", func(m *stats.Memory) *stats.Sizes { return &m.Humongous })
	sizes(heapType, "humongous_freed", "The humongous regions that a collection freed.", func(m *stats.Memory) *stats.Sizes { return &m.HumongousFreed })
	sizes(heapType, "allocated_in_cycle", "What the application allocated during a concurrent cycle.", func(m *stats.Memory) *stats.Sizes { return &m.DuringCycle })
	fact.Optional(heapType, "promoted_in_cycle", fact.Bytes, "An estimate of what is promoted while G1 or CMS marks this heap, from the length of forced full GCs.", supplyDetail,
		func(r *Run) (int64, bool) { return r.Stats.PromotedInCycle() })
	sizes(RunType, "metaspace", "Class metadata in use; before JDK 8, the permanent generation.", func(m *stats.Memory) *stats.Sizes { return &m.Metaspace })
	fact.Optional(RunType, "permgen_peak", fact.Bytes, "The most that the permanent generation held, up to JDK 7.", supplyDetail,
		func(r *Run) (int64, bool) { return known(r.Stats.Run.PermGenBytes) })
	fact.Define(heapType, "resizes", fact.Int, "How often the committed heap changed by over 5%.", func(r *Run) int { return r.Stats.Memory().Resizes })
	fact.Define(heapType, "growing_full_gcs", tallyType, "The forced full GCs after which it was over 5% larger.",
		func(r *Run) tally { return r.tally(&r.Stats.Memory().GrowingFulls) })
	fact.Optional(heapType, "humongous_grain", fact.Bytes, "What divides all amounts in `humongous_freed`. If the objects are of one size, the regions that each takes.", supplyDetail+" on JDK 9 or later",
		func(r *Run) (int64, bool) { return known(r.Stats.Memory().HumongousGrain) })
	fact.Optional(heapType, "fill", fact.Share, "`live_set` as a part of `size`. It is 0 where `live.basis` is `young`, since nothing then shows the heap to be full.", supplyDetail, (*Run).fill)
}

// RegionSize is that of a G1 region, from the log or else from the options.
func (r *Run) RegionSize() (int64, bool) {
	if logged := r.jvm().RegionBytes; logged > 0 {
		return logged, true
	}
	given, _ := r.Options.Int("G1HeapRegionSize")
	return known(given)
}

func defineFlows() {
	flow := func(total, rate, what string, get func(*stats.Memory) *stats.Flow) {
		fact.Optional(RunType, total, fact.Bytes, "All that "+what+" from the first collection to the last.", supplyDetail,
			func(r *Run) (int64, bool) {
				f := get(r.Stats.Memory())
				return f.Bytes, f.Steps > 0
			})
		fact.Optional(RunType, rate, fact.Bytes, "What "+what+" in a second, on average.", supplyDetail,
			func(r *Run) (int64, bool) { return get(r.Stats.Memory()).PerSecond() })
	}
	flow("allocated", "allocation_rate", "the application allocated", func(m *stats.Memory) *stats.Flow { return &m.Allocated })
	flow("promoted", "promotion_rate", "young collections moved to the old generation", func(m *stats.Memory) *stats.Flow { return &m.Promoted })
}

func defineYoung() {
	fact.Define(RunType, "young", youngType, "The young generation.", func(r *Run) *Run { return r })
	sizes(youngType, "collected", "The young generation in use before a collection.", func(m *stats.Memory) *stats.Sizes { return &m.Young.Collected })
	sizes(youngType, "capacity", "Eden and one survivor space, after a collection.", func(m *stats.Memory) *stats.Sizes { return &m.Young.Capacity })
	sizes(youngType, "survived", "What a collection kept, in survivor space or by promotion.", func(m *stats.Memory) *stats.Sizes { return &m.Young.Survived })
	sizes(youngType, "promoted", "What a collection promoted.", func(m *stats.Memory) *stats.Sizes { return &m.Young.Promoted })
	sizes(youngType, "survivor_capacity", "The room for survivors.", func(m *stats.Memory) *stats.Sizes { return &m.Young.SurvivorCapacity })
	fact.Optional(youngType, "survival", fact.Share, "All that `survived`, as a part of all that was `collected`.", supplyDetail,
		func(r *Run) (float64, bool) {
			young := &r.Stats.Memory().Young
			return float64(young.Survived.Total) / float64(max(young.Collected.Total, 1)), young.Survived.Count > 0
		})
	fact.Define(youngType, "overflows", fact.Int, "The collections that filled the survivor space, or cut the tenuring threshold to 1.",
		func(r *Run) int { return r.Stats.Memory().Young.Overflows })
	fact.Optional(youngType, "ages", fact.List(fact.Bytes), "The mean size of each survivor age, age 1 first.", "log with -Xlog:gc+age=trace (JDK 8: -XX:+PrintTenuringDistribution)",
		func(r *Run) ([]int64, bool) { return r.Stats.Run.Ages, len(r.Stats.Run.Ages) > 0 })
}
