package jfr

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/jvmadvise/jvmadvise/gclog/event"
)

// finishRun puts the collections in order. It returns nil for a recording
// that says nothing of the collector, as async-profiler's do not.
func (r *reader) finishRun() *event.Run {
	g, p := &r.gc, r.profile
	run := g.run
	if run.JVM.Collector == "" && !r.enabled("jdk.GCPhasePause") {
		return nil
	}
	g.describe(p.Process)
	run.Files, run.Clock, run.Origin, run.First, run.Last = p.Files, p.Clock, p.Origin, p.First, p.Last
	run.Logged = event.Logged{
		Pauses:     r.enabled("jdk.GCPhasePause") && r.enabled("jdk.GarbageCollection"),
		Stalls:     run.JVM.Collector == event.ZGC && r.enabled("jdk.ZAllocationStall"),
		Safepoints: r.complete("jdk.SafepointBegin") && r.complete("jdk.ExecuteVMOperation"),
	}
	var (
		pauses     []event.Pause
		cycles     []event.Cycle
		safepoints []event.Safepoint
	)
	for _, id := range slices.Sorted(maps.Keys(g.byID)) {
		c := g.byID[id]
		pauses = c.appendPauses(pauses)
		if c.concurrent() {
			cycles = append(cycles, g.cycle(c))
		}
	}
	for _, id := range slices.Sorted(maps.Keys(g.safepoints)) {
		safepoints = append(safepoints, *g.safepoints[id])
	}
	slices.SortStableFunc(pauses, func(a, b event.Pause) int { return cmp.Compare(a.Start, b.Start) })
	if run.JVM.Collector == event.CMS {
		markModeFailures(pauses, g.modeFailures)
	}
	fill(&run.Pauses, foldFailedPromotions(pauses, run.JVM.Collector), func(p event.Pause) time.Duration { return p.Start })
	fill(&run.Cycles, cycles, func(c event.Cycle) time.Duration { return c.Start })
	fill(&run.Stalls, g.stalls, func(s event.Stall) time.Duration { return s.Start })
	fill(&run.Safepoints, safepoints, func(s event.Safepoint) time.Duration { return s.Start })
	g.finishTotals()
	return run
}

func fill[T any](series *event.Series[T], events []T, start func(T) time.Duration) {
	slices.SortStableFunc(events, func(a, b T) int { return cmp.Compare(start(a), start(b)) })
	for _, e := range events {
		series.Append(e)
	}
}

func (g *collections) finishTotals() {
	for _, phase := range g.phases {
		g.run.Phases = append(g.run.Phases, *phase)
	}
	slices.SortFunc(g.run.Phases, func(a, b event.Phase) int { return cmp.Or(cmp.Compare(b.Total, a.Total), cmp.Compare(a.Name, b.Name)) })
	oldest := maxAge
	for oldest > 0 && (g.ages[oldest-1] == 0 || g.agings == 0) {
		oldest--
	}
	for _, total := range g.ages[:oldest] {
		g.run.Ages = append(g.run.Ages, total/g.agings)
	}
}

// stopKinds are the collectors that do all their work in one pause.
var stopKinds = map[string]event.Kind{
	"DefNew": event.Young, "ParNew": event.Young, "ParallelScavenge": event.Young, "G1New": event.Young,
	"SerialOld": event.Full, "ParallelOld": event.Full, "G1Full": event.Full,
}

// pauseKinds tell the pauses of the other collectors apart, by a part of their name.
var pauseKinds = []struct {
	part string
	kind event.Kind
}{
	{"initial mark", event.InitialMark}, {"init mark", event.InitialMark}, {"mark start", event.InitialMark},
	{"remark", event.Remark}, {"final mark", event.Remark}, {"mark end", event.Remark},
	{"cleanup", event.Cleanup}, {"degenerated", event.Degenerated}, {"full", event.Full},
}

func kindOf(pause string) event.Kind {
	pause = strings.ToLower(pause)
	for _, known := range pauseKinds {
		if strings.Contains(pause, known.part) {
			return known.kind
		}
	}
	return event.Other
}

// concurrent reports whether the collection ran beside the application.
func (c *collection) concurrent() bool {
	_, stops := stopKinds[c.name]
	return c.name != "" && !stops && (len(c.pauses) != 1 || !stopsForAll(kindOf(c.pauses[0].name)))
}

func stopsForAll(kind event.Kind) bool { return kind == event.Full || kind == event.Degenerated }

func (c *collection) appendPauses(pauses []event.Pause) []event.Pause {
	for _, part := range c.pauses {
		pause := event.Pause{Kind: kindOf(part.name)}
		if kind, stops := stopKinds[c.name]; stops {
			pause = c.whole(kind)
		} else if stopsForAll(pause.Kind) {
			pause = c.whole(pause.Kind)
		}
		pause.Start, pause.Duration = part.start, part.duration
		if len(c.cpu) == 1 && len(c.pauses) == 1 {
			cpu := c.cpu[0]
			pause.User, pause.Sys, pause.Real = event.SpanOf(cpu.user), event.SpanOf(cpu.sys), event.SpanOf(cpu.wall)
		}
		pauses = append(pauses, pause)
	}
	return pauses
}

// whole returns the pause that was the whole collection.
func (c *collection) whole(kind event.Kind) event.Pause {
	pause := c.shared
	pause.Kind = kind
	switch c.g1Type {
	case "Mixed":
		pause.Kind = event.Mixed
	case "Initial Mark", "Concurrent Start":
		pause.Flags |= event.StartsCycle
	}
	if pause.Old == (event.Space{}) {
		pause.Old = event.Space{Before: pause.Heap.Before.Minus(pause.Young.Before), After: pause.Heap.After.Minus(pause.Young.After)}
	}
	return pause
}

func (g *collections) cycle(c *collection) event.Cycle {
	cycle := c.cycle
	cycle.Cause, cycle.YoungOnly = c.shared.Cause, c.name == "ZGC Minor"
	if g.run.JVM.Collector.FreesInCycles() {
		cycle.Heap, cycle.Metaspace = c.shared.Heap, c.shared.Metaspace
		// Minor cycles run during a major one, and free much of what is allocated meanwhile.
		if c.name != "ZGC Major" {
			cycle.Allocated = g.allocatedIn(cycle)
		}
	}
	return cycle
}

// markModeFailures marks the full collection that followed each failure.
func markModeFailures(pauses []event.Pause, failures []time.Duration) {
	slices.Sort(failures)
	for i := range pauses {
		for pause := &pauses[i]; pause.Kind == event.Full && len(failures) > 0 && failures[0] <= pause.Start+pause.Duration; failures = failures[1:] {
			pause.Flags |= event.ConcurrentModeFailure
		}
	}
}

// foldFailedPromotions makes one pause, as a GC log does, of a young
// collection that failed and the full one that finished its work.
func foldFailedPromotions(pauses []event.Pause, collector event.Collector) []event.Pause {
	if collector != event.CMS && collector != event.Serial {
		return pauses
	}
	folded := pauses[:0]
	for _, pause := range pauses {
		if n := len(folded) - 1; n >= 0 && pause.Kind == event.Full && folded[n].Kind == event.Young && folded[n].Flags&event.PromotionFailure != 0 {
			young := folded[n]
			pause.Duration += pause.Start - young.Start
			pause.Start, pause.Heap.Before, pause.Flags = young.Start, young.Heap.Before, pause.Flags|young.Flags
			folded = folded[:n]
		}
		folded = append(folded, pause)
	}
	return folded
}
