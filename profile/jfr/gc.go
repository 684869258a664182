package jfr

import (
	"sort"
	"strings"
	"time"

	"github.com/jvmadvise/jvmadvise/gclog/event"
	"github.com/jvmadvise/jvmadvise/profile/model"
)

// collections gathers the events about garbage collection. Those of one
// collection share an id, and come in no order.
type collections struct {
	run    *event.Run
	byID   map[int64]*collection
	stalls []event.Stall
	// modeFailures are the times at which a full collection took over from a concurrent one.
	modeFailures []time.Duration
	safepoints   map[int64]*event.Safepoint
	phases       map[phaseKey]*event.Phase
	// ages totals the survivors of each age, over agings collections.
	ages   [maxAge]int64
	agings int64
	// allocated has the bytes allocated up to each allocation sample, under ZGC and Shenandoah.
	allocated []reading

	hostCPUs, containerCPUs     int
	hostMemory, containerMemory int64
}

const maxAge = 15

type phaseKey struct {
	name       string
	concurrent bool
}

// A collection is what its events say of one GC.
type collection struct {
	// name is the collector's, such as "G1New"; empty if the collection never ended.
	name, g1Type string
	cycle        event.Cycle
	// shared is what its pauses have in common, and pauses their own parts.
	shared event.Pause
	pauses []pausePart
	cpu    []cpuTime
}

type pausePart struct {
	name            string
	start, duration time.Duration
}

type cpuTime struct{ user, sys, wall time.Duration }

func newCollections() collections {
	return collections{
		run: &event.Run{}, byID: map[int64]*collection{},
		safepoints: map[int64]*event.Safepoint{}, phases: map[phaseKey]*event.Phase{},
	}
}

func entry[K comparable, V any](m map[K]*V, key K) *V {
	if m[key] == nil {
		m[key] = new(V)
	}
	return m[key]
}

func (g *collections) of(e record) *collection { return entry(g.byID, e.int("gcId")) }

func (g *collections) handlers() map[string]func(record) {
	jvm := &g.run.JVM
	return map[string]func(record){
		"jdk.GCConfiguration": g.configuration,
		"jdk.GCHeapConfiguration": func(e record) {
			jvm.MinHeapBytes, jvm.InitialHeapBytes, jvm.MaxHeapBytes = e.int("minSize"), e.int("initialSize"), e.int("maxSize")
		},
		"jdk.CPUInformation": func(e record) { g.hostCPUs = int(e.int("hwThreads")) },
		"jdk.PhysicalMemory": func(e record) { g.hostMemory = e.int("totalSize") },
		"jdk.ContainerConfiguration": func(e record) {
			g.containerCPUs, g.containerMemory = int(e.int("effectiveCpuCount")), e.int("memoryLimit")
		},

		"jdk.GarbageCollection":      g.collection,
		"jdk.G1GarbageCollection":    func(e record) { g.of(e).g1Type = e.text("type") },
		"jdk.YoungGarbageCollection": func(e record) { g.of(e).shared.TenuringThreshold = uint8(e.int("tenuringThreshold")) },
		"jdk.GCPhasePause": func(e record) {
			c := g.of(e)
			c.pauses = append(c.pauses, pausePart{name: e.text("name"), start: e.start(), duration: e.duration()})
		},
		"jdk.GCCPUTime": func(e record) {
			c := g.of(e)
			c.cpu = append(c.cpu, cpuTime{time.Duration(e.int("userTime")), time.Duration(e.int("systemTime")), time.Duration(e.int("realTime"))})
		},
		"jdk.GCPhasePauseLevel1":    func(e record) { g.phase(e, false) },
		"jdk.GCPhaseConcurrent":     func(e record) { g.phase(e, true) },
		"jdk.EvacuationFailed":      func(e record) { g.of(e).shared.Flags |= event.EvacuationFailure },
		"jdk.PromotionFailed":       func(e record) { g.of(e).shared.Flags |= event.PromotionFailure },
		"jdk.ConcurrentModeFailure": g.modeFailure,
		"jdk.ZAllocationStall":      func(e record) { g.stalls = append(g.stalls, event.Stall{Start: e.start(), Duration: e.duration()}) },

		"jdk.GCHeapSummary":        g.heap,
		"jdk.G1HeapSummary":        g.g1Heap,
		"jdk.PSHeapSummary":        g.parallelHeap,
		"jdk.MetaspaceSummary":     g.metaspace,
		"jdk.TenuringDistribution": g.age,

		"jdk.SafepointBegin":     g.safepoint,
		"jdk.ExecuteVMOperation": g.operation,
	}
}

var collectors = map[string]event.Collector{
	"SerialOld": event.Serial, "ParallelOld": event.Parallel, "ConcurrentMarkSweep": event.CMS, "G1Old": event.G1,
	"Z": event.ZGC, "ZGC Major": event.ZGC, "Shenandoah": event.Shenandoah, "Epsilon": event.Epsilon,
}

func (g *collections) configuration(e record) {
	jvm, young := &g.run.JVM, e.text("youngCollector")
	jvm.Collector, jvm.Generational = collectors[e.text("oldCollector")], young != "N/A" && young != ""
	// -XX:-UseParallelOldGC pairs the parallel young collector with the serial old one.
	if young == "ParallelScavenge" {
		jvm.Collector = event.Parallel
	}
	jvm.ParallelWorkers, jvm.ConcurrentWorkers = int(e.int("parallelGCThreads")), int(e.int("concurrentGCThreads"))
}

func (g *collections) collection(e record) {
	c := g.of(e)
	c.name, c.shared.Cause = e.text("name"), event.LabelOf(e.text("cause"))
	c.cycle.Start, c.cycle.Duration = e.start(), e.duration()
}

func (g *collections) modeFailure(e record) {
	g.of(e).cycle.Aborted = true
	g.modeFailures = append(g.modeFailures, e.start())
}

func (g *collections) phase(e record, concurrent bool) {
	name := e.text("name")
	p := entry(g.phases, phaseKey{name, concurrent})
	p.Name, p.Concurrent = name, concurrent
	p.Add(e.duration())
}

func after(e record) bool { return strings.HasPrefix(e.text("when"), "After") }

// setUse fills in the side of a space that a summary is about.
func setUse(space *event.Space, e record, used, capacity int64) {
	if !after(e) {
		space.Before = event.SizeOf(used)
		return
	}
	space.After = event.SizeOf(used)
	if capacity > 0 {
		space.Capacity = event.SizeOf(capacity)
	}
}

func (g *collections) heap(e record) {
	setUse(&g.of(e).shared.Heap, e, e.int("heapUsed"), e.get("heapSpace").int("committedSize"))
}

func (g *collections) g1Heap(e record) {
	pause, survivors := &g.of(e).shared, e.int("survivorUsedSize")
	setUse(&pause.Young, e, e.int("edenUsedSize")+survivors, e.int("edenTotalSize")+survivors)
	if after(e) {
		pause.Survivor = event.SizeOf(survivors)
	}
}

func (g *collections) parallelHeap(e record) {
	pause, eden, from := &g.of(e).shared, e.get("edenSpace"), e.get("fromSpace")
	setUse(&pause.Young, e, eden.int("used")+from.int("used"), eden.int("size")+from.int("size"))
	setUse(&pause.Old, e, e.get("oldObjectSpace").int("used"), e.get("oldObjectSpace").int("size"))
	if after(e) {
		pause.Survivor, pause.SurvivorCapacity = event.SizeOf(from.int("used")), event.SizeOf(from.int("size"))
	}
}

func (g *collections) metaspace(e record) {
	if after(e) {
		g.of(e).shared.Metaspace = event.SizeOf(e.get("metaspace").int("used"))
	}
}

func (g *collections) age(e record) {
	age := e.int("age")
	if age == 1 {
		g.agings++
	}
	if 1 <= age && age <= maxAge {
		g.ages[age-1] += e.int("size")
	}
}

func (g *collections) noteAllocation(at time.Duration, bytes int64) {
	if !g.run.JVM.Collector.FreesInCycles() {
		return
	}
	total := float64(bytes)
	if n := len(g.allocated); n > 0 {
		total += g.allocated[n-1].value
	}
	g.allocated = append(g.allocated, reading{at, total})
}

// allocatedIn estimates what was allocated during a cycle, which no event says.
// Without it, all that the cycle left would pass for live.
func (g *collections) allocatedIn(cycle event.Cycle) event.Size {
	before := func(at time.Duration) int {
		return sort.Search(len(g.allocated), func(i int) bool { return g.allocated[i].at > at }) - 1
	}
	from, to := before(cycle.Start), before(cycle.Start+cycle.Duration)
	if from < 0 || to <= from {
		return 0
	}
	return event.SizeOf(min(int64(g.allocated[to].value-g.allocated[from].value), cycle.Heap.After.Bytes()))
}

// safepoint reads the wait for threads to stop, and operation the work done then.
func (g *collections) safepoint(e record) {
	s := entry(g.safepoints, e.int("safepointId"))
	s.Start, s.Reach = e.start(), event.SpanOf(e.duration())
	s.Stopped = event.SpanOf(s.Stopped.Duration() + e.duration())
}

func (g *collections) operation(e record) {
	if !e.bool("safepoint") {
		return
	}
	s := entry(g.safepoints, e.int("safepointId"))
	if !s.Reach.Known() {
		s.Start = e.start()
	}
	s.Operation, s.Stopped = event.LabelOf(e.text("operation")), event.SpanOf(s.Stopped.Duration()+e.duration())
}

// describe fills in what the recording says of the machine.
func (g *collections) describe(process model.Process) {
	jvm := &g.run.JVM
	jvm.JDK, jvm.Options = process.JDK, process.Options
	jvm.CPUs, jvm.MemoryBytes = g.hostCPUs, g.hostMemory
	if g.containerCPUs > 0 {
		jvm.CPUs = g.containerCPUs
	}
	if active := process.Flags["ActiveProcessorCount"]; 0 < active && active < 1<<20 {
		jvm.CPUs = int(active)
	}
	if g.containerMemory > 0 && (g.hostMemory == 0 || g.containerMemory < g.hostMemory) {
		jvm.MemoryBytes = g.containerMemory
	}
	if jvm.Collector == event.G1 {
		jvm.RegionBytes = process.Flags["G1HeapRegionSize"]
	}
}
