package stitch

import (
	"cmp"
	"strings"
	"time"

	"github.com/jvmadvise/jvmadvise/gclog/event"
	"github.com/jvmadvise/jvmadvise/gclog/internal/token"
	"github.com/jvmadvise/jvmadvise/hotspot"
)

// A clock is what the times of a segment count from.
type clock uint8

const (
	untimed clock = iota
	uptime
	nanos // the JVM's start or the machine's
	dates // 1970
)

func clockOf(t *token.Token) clock {
	switch {
	case t.Nanos:
		return nanos
	case t.HasUptime:
		return uptime
	}
	return dates
}

// traits are what is known of a process without parsing its events.
type traits struct {
	jvm     event.JVM
	hints   token.Hints
	format  token.Format
	process uint32
	clock   clock
	// announced is set once a header has shown that this is a GC log.
	announced bool
	// decorated is set for a unified log with decorators.
	decorated bool
	// collects and stops are set once there are collections, and safepoints.
	collects, stops bool
	// stamped is set once a collection has a time. Other lines may have one though none does.
	stamped bool

	first, last time.Duration
	// maxGap is the longest time between two pauses or safepoints.
	maxGap time.Duration
	maxID  int32
}

func (t *traits) isLog() bool { return t.announced || t.collects || t.stops }

func (t *traits) stopsOnly() bool { return t.stops && !t.collects }

// agree reports whether nothing says that two logs are from different JVMs.
func (t *traits) agree(o *traits) bool {
	return same(t.format, o.format) && same(t.process, o.process) && same(t.jvm.Version, o.jvm.Version) && !t.hints.Contradict(o.hints)
}

func same[T comparable](a, b T) bool {
	var unknown T
	return a == b || a == unknown || b == unknown
}

// learn adds what another part of the same process's log says.
func (t *traits) learn(o *traits) {
	t.jvm.Learn(&o.jvm)
	t.hints, t.format, t.process = t.hints|o.hints, cmp.Or(t.format, o.format), cmp.Or(t.process, o.process)
	t.announced, t.collects, t.stops = t.announced || o.announced, t.collects || o.collects, t.stops || o.stops
	t.stamped = t.stamped || o.stamped
	t.maxGap, t.maxID = max(t.maxGap, o.maxGap), max(t.maxID, o.maxID)
	switch t.clock {
	case untimed:
		t.clock, t.first, t.last = o.clock, o.first, o.last
	case o.clock:
		t.first, t.last = min(t.first, o.first), max(t.last, o.last)
	}
}

func (t *traits) noteHeader(header *token.Token) {
	switch jvm, n := &t.jvm, header.Number; header.Fact {
	case token.Version:
		jvm.Version = versionOf(string(header.Text))
	case token.Options:
		jvm.Options = hotspot.Report{Text: string(header.Text), ListedBy: header.Name.String()}.Options()
	case token.CPUs:
		jvm.CPUs = int(n)
	case token.ParallelWorkers:
		jvm.ParallelWorkers = int(n)
	case token.ConcurrentWorkers:
		jvm.ConcurrentWorkers = int(n)
	case token.Memory:
		jvm.MemoryBytes = n
	case token.MinHeap:
		jvm.MinHeapBytes = n
	case token.InitialHeap:
		jvm.InitialHeapBytes = n
	case token.MaxHeap:
		jvm.MaxHeapBytes = n
	case token.Region:
		jvm.RegionBytes = n
	}
}

// versionOf drops the label that a builder can append, which may name a user or a host.
func versionOf(text string) string {
	return text[:len(text)-len(strings.TrimLeft(text, "0123456789._+"))]
}

var collectorOptions = map[string]token.Hints{
	"-XX:+UseSerialGC": token.Serial, "-XX:+UseParallelGC": token.Parallel, "-XX:+UseParallelOldGC": token.Parallel,
	"-XX:+UseConcMarkSweepGC": token.CMS, "-XX:+UseG1GC": token.G1, "-XX:+UseShenandoahGC": token.Shenandoah,
}

// describe completes the JVM's facts from the hints.
func (t *traits) describe() event.JVM {
	jvm, hints := t.jvm, t.hints
	for _, option := range jvm.Options {
		hints |= collectorOptions[option]
	}
	jvm.Collector, jvm.Unified, jvm.JDK = hints.Collector(), t.format == token.Unified, event.Release(jvm.Version)
	jvm.PermGen = hints&token.HasPermGen != 0
	switch jvm.Collector {
	case event.ZGC, event.Shenandoah, event.OpenJ9, event.Epsilon:
		jvm.Generational = hints&token.Generational != 0
	default:
		jvm.Generational = jvm.Collector != "" || t.collects
	}
	if jvm.JDK == 0 && t.format == token.Legacy && (hints&token.HasMetaspace != 0 || jvm.Collector == event.Shenandoah) {
		jvm.JDK = 8
	}
	return jvm
}
