// Package runfacts is what rules know about one JVM process: the subjects
// "run", "pause" and "objective".
//
// The figures come from package stats, when a rule first asks for them. What
// the log does not say about the JVM is taken from its options, if known.
package runfacts

import (
	"time"

	"github.com/jvmadvise/jvmadvise/advisor/facts"
	"github.com/jvmadvise/jvmadvise/gclog/event"
	"github.com/jvmadvise/jvmadvise/gclog/stats"
	"github.com/jvmadvise/jvmadvise/hotspot"
	"github.com/jvmadvise/jvmadvise/report"
	"github.com/jvmadvise/jvmadvise/rules/fact"
)

// A Run is one JVM process, with what the user said about it.
type Run struct {
	// Index is the run's position in the report.
	Index int
	Scan  *facts.Scan
	Stats *stats.Stats
	// Options are those that it ran with; all of them if OptionsKnown is set.
	Options      hotspot.Options
	OptionsKnown bool
	SLA          SLA
}

// RunType declares the facts of a Run.
var RunType = fact.NewObject[*Run]("Run", "One JVM process, as its GC log or recording shows it.")

var runSubject = fact.NewObject[*Run]("run", "Each JVM process.")

// Subjects are the things that rules on logs can be about.
var Subjects = []*fact.Object{runSubject.Object, pauseSubject.Object, objectiveSubject.Object}

// What to do for a fact that the log does not give.
const (
	supplyDetail     = "log with -Xlog:gc* (JDK 8: -XX:+PrintGCDetails)"
	supplyTimes      = "log with the uptime decorator (JDK 8: -XX:+PrintGCTimeStamps)"
	supplySafepoints = "log with -Xlog:safepoint (JDK 8: -XX:+PrintGCApplicationStoppedTime)"
	supplyOptions    = "give --jvm-options"
	supplyLonger     = "log a longer run"
)

func defineRunVariables[T any](subject fact.Type[T], run func(T) *Run) {
	fact.Define(subject, "run", RunType, "The JVM process.", run)
	facts.DefineScan(subject, func(item T) *facts.Scan { return run(item).Scan })
}

func init() {
	defineRunVariables(runSubject, func(r *Run) *Run { return r })

	fact.Key(RunType, "collector", "`Serial`, `Parallel`, `CMS`, `G1`, `ZGC`, `Shenandoah`, `OpenJ9` or `Epsilon`; empty if the log does not show it.",
		func(r *Run) string { return string(r.Collector()) })
	fact.Define(RunType, "generational", fact.Bool, "Whether the collector has a young generation.",
		func(r *Run) bool { return r.jvm().Generational })
	fact.Optional(RunType, "jdk", fact.Int, "The JDK release that it ran on.", "log with -Xlog:gc* on JDK 17 or later, or -Xloggc on JDK 8",
		func(r *Run) (int, bool) { return known(r.jvm().JDK) })
	fact.Define(RunType, "unified_logging", fact.Bool, "Whether the log is `-Xlog` output, which proves JDK 9 or later.",
		func(r *Run) bool { return r.jvm().Unified })
	fact.Optional(RunType, "cpus", fact.Int, "The CPUs that the JVM could use.", supplyDetail+" on JDK 17 or later", (*Run).cpus)
	fact.Optional(RunType, "memory", fact.Bytes, "The memory of the machine or container.", supplyDetail+" on JDK 8, 17 or later",
		func(r *Run) (int64, bool) { return known(r.jvm().MemoryBytes) })
	fact.Optional(RunType, "parallel_workers", fact.Int, "The threads that work in a pause.", supplyDetail,
		func(r *Run) (int, bool) { return r.count(r.jvm().ParallelWorkers, "ParallelGCThreads") })
	fact.Optional(RunType, "concurrent_workers", fact.Int, "The threads that collect while the application runs.", supplyDetail,
		func(r *Run) (int, bool) { return r.count(r.jvm().ConcurrentWorkers, "ConcGCThreads") })
	fact.Optional(RunType, "duration", fact.Duration, "The stretch of time that the figures cover.", supplyTimes,
		func(r *Run) (time.Duration, bool) { return r.Stats.Duration() })
	fact.Define(RunType, "lower_bounds", fact.Bool, "Whether records were lost, so that counts and totals may be too low.",
		func(r *Run) bool { return r.Stats.Run.Unread > 0 })
	fact.Define(RunType, "startup", RunType, "The same facts for start-up alone: until class loading all but ends, at least a tenth of the run, and at most 5 minutes. Empty if the log has no uptimes or begins later.",
		func(r *Run) *Run { return r.with(r.Stats.Startup()) })
	fact.Define(RunType, "steady", RunType, "The same facts without start-up.",
		func(r *Run) *Run { return r.with(r.Stats.Steady()) })
}

func known[N int | int64](n N) (N, bool) { return n, n > 0 }

func (r *Run) jvm() *event.JVM { return &r.Stats.Run.JVM }

func (r *Run) with(part *stats.Stats) *Run {
	changed := *r
	changed.Stats = part
	return &changed
}

// Collector returns the collector that the log shows, else the one that the options choose.
func (r *Run) Collector() event.Collector {
	if chosen := r.Options.Collectors(); r.jvm().Collector == "" && len(chosen) == 1 {
		return chosen[0]
	}
	return r.jvm().Collector
}

// count returns a number from the log, else from an option.
func (r *Run) count(logged int, flag string) (int, bool) {
	if given, ok := r.Options.Int(flag); ok && logged == 0 {
		return known(int(given))
	}
	return known(logged)
}

func (r *Run) cpus() (int, bool) { return r.count(r.jvm().CPUs, "ActiveProcessorCount") }

// Batch visits the run, its objectives and its pauses.
func (r *Run) Batch(wanted func(*fact.Object) bool, visit func(facts.Item)) {
	visit(r)
	if _, measured := r.stops(); measured {
		for _, o := range r.SLA {
			visit(&objectiveItem{r, o})
		}
	}
	if wanted(pauseSubject.Object) {
		for p := range r.Stats.Run.Pauses.All() {
			visit(&pauseItem{r, p})
		}
	}
}

// Subject implements facts.Item.
func (r *Run) Subject() *fact.Object { return runSubject.Object }

// Identity implements facts.Item. The names of logs hold dates and process
// ids, so a run has none beyond its order.
func (r *Run) Identity() string { return "" }

// RunIndex implements facts.OfRun.
func (r *Run) RunIndex() int { return r.Index }

// Location implements facts.Located.
func (r *Run) Location() report.Location { return r.locate(event.Place{}) }

func (r *Run) locate(place event.Place) report.Location {
	run := r.Stats.Run
	at := report.Location{Line: int(place.Line)}
	if int(place.File) < len(run.Files) {
		at.File = run.Files[place.File]
	}
	return at
}
