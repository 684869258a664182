package runfacts

import (
	"strings"
	"time"

	"github.com/jvmadvise/jvmadvise/gclog/event"
	"github.com/jvmadvise/jvmadvise/gclog/stats"
	"github.com/jvmadvise/jvmadvise/report"
	"github.com/jvmadvise/jvmadvise/rules/fact"
)

// These objects group a run's facts; the Go value behind each is the run.
var (
	pausesType      = fact.NewObject[*Run]("Pauses", "A run's stop-the-world GC pauses.")
	safepointsType  = fact.NewObject[*Run]("Safepoints", "All stops of a run's threads, for a collection or not.")
	cyclesType      = fact.NewObject[*Run]("Cycles", "A run's concurrent collections.")
	cpuType         = fact.NewObject[*Run]("CPU", "The user, system and real time of a run's pauses.")
	outOfMemoryType = fact.NewObject[outOfMemory]("OutOfMemory", "One `OutOfMemoryError`. A rule can point at it with `at`.")
	phaseType       = fact.NewObject[event.Phase]("Phase", "One named part of pauses or of concurrent cycles, summed up.")
)

func init() {
	definePauses()
	defineFailures()
	defineCycles()
	defineSafepoints()
	defineCPU()
	definePhases()
}

func definePauses() {
	fact.Optional(RunType, "pauses", pausesType, "The stop-the-world GC pauses.", supplyDetail,
		func(r *Run) (*Run, bool) { return r, r.Stats.Run.Logged.Pauses })
	defineDistribution(pausesType, func(r *Run) distribution { return distribution{r, &r.Stats.Pauses().All} })
	for kind := event.Young; kind <= event.Other; kind++ {
		fact.Define(pausesType, strings.ReplaceAll(kind.String(), "-", "_"), tallyType, "The pauses of kind `"+kind.String()+"`.",
			func(r *Run) tally { return r.tally(&r.Stats.Pauses().ByKind[kind]) })
	}
	some := func(name, doc string, get func(*stats.Pauses) *stats.Tally) {
		fact.Define(pausesType, name, tallyType, doc, func(r *Run) tally { return r.tally(get(r.Stats.Pauses())) })
	}
	some("forced_full", "The full GCs for want of heap space: not asked for, and not brought on by class metadata.",
		func(p *stats.Pauses) *stats.Tally { return &p.Forced })
	some("concurrent_mode_failures", "The full GCs that cut a CMS cycle short.",
		func(p *stats.Pauses) *stats.Tally { return &p.ConcurrentModeFailures })
	some("promotion_failures", "The young collections that found no room in the old generation.",
		func(p *stats.Pauses) *stats.Tally { return &p.PromotionFailures })
	some("double_failures", "The concurrent mode failures that began as a promotion failure, and so are counted as both.",
		func(p *stats.Pauses) *stats.Tally { return &p.DoubleFailures })
	some("evacuation_failures", "The G1 pauses that could not copy all that was alive.",
		func(p *stats.Pauses) *stats.Tally { return &p.EvacuationFailures })
	fact.Optional(pausesType, "survivor_correlation", fact.Float, "How closely the length of young and full pauses follows the data that they keep, from -1 to 1.", supplyLonger,
		func(r *Run) (float64, bool) { return r.Stats.Memory().Tracking.Coefficient() })
	fact.Optional(pausesType, "references", tallyType, "The time that each pause spent on soft, weak, final and phantom references.",
		"log with -Xlog:gc+ref=debug (JDK 8: -XX:+PrintReferenceGC)",
		func(r *Run) (tally, bool) {
			t := &r.Stats.Pauses().References
			return r.tally(t), t.Count > 0
		})
	fact.Define(pausesType, "by_cause", fact.List(tallyType), "The pauses of each cause, such as `System.gc()`, the largest total first.",
		func(r *Run) []tally { return r.tallies(r.Stats.Pauses().ByCause) })
	fact.Define(pausesType, "full_by_cause", fact.List(tallyType), "The same for full GCs alone.",
		func(r *Run) []tally { return r.tallies(r.Stats.Pauses().FullByCause) })
}

func defineFailures() {
	fact.Define(RunType, "emergencies", fact.Int, "How often the log shows the heap running out: forced full GCs, evacuation failures, degenerated cycles and allocation stalls.",
		func(r *Run) int {
			p := r.Stats.Pauses()
			return p.Forced.Count + p.EvacuationFailures.Count + p.ByKind[event.Degenerated].Count + r.Stats.Stalls().Allocation.Count
		})
	fact.Define(RunType, "out_of_memory", fact.List(outOfMemoryType), "The first `OutOfMemoryError`s in the log. Only a log that shares the program's output has them all.",
		(*Run).outOfMemory)
	fact.Define(outOfMemoryType, "reason", fact.String, "The JVM's words, such as `Java heap space`.", func(o outOfMemory) string { return o.Reason })
	fact.Optional(RunType, "full_gcs", fact.Int, "How often the whole heap was collected with the world stopped.", supplyDetail,
		func(r *Run) (int, bool) { return r.Stats.Pauses().ByKind[event.Full].Count, r.Stats.Run.Logged.Pauses })
	fact.Optional(RunType, "allocation_stalls", tallyType, "The waits of a thread for ZGC to free memory.", supplyDetail,
		func(r *Run) (tally, bool) { return r.tally(&r.Stats.Stalls().Allocation), r.Stats.Run.Logged.Stalls })
	fact.Optional(RunType, "relocation_stalls", tallyType, "The waits of a thread for ZGC to move an object.", supplyDetail,
		func(r *Run) (tally, bool) { return r.tally(&r.Stats.Stalls().Relocation), r.Stats.Run.Logged.Stalls })
}

type outOfMemory struct {
	run *Run
	event.OutOfMemory
}

func (o outOfMemory) Location() report.Location { return o.run.locate(o.Place) }

func (r *Run) outOfMemory() []outOfMemory {
	var all []outOfMemory
	for _, o := range r.Stats.Run.OutOfMemory {
		all = append(all, outOfMemory{r, o})
	}
	return all
}

func defineCycles() {
	fact.Define(RunType, "cycles", cyclesType, "The concurrent collections.", func(r *Run) *Run { return r })
	defineTally(cyclesType, func(r *Run) tally { return r.tally(&r.Stats.Cycles().All) })
	fact.Define(cyclesType, "old", tallyType, "Those that mark the whole heap: all but the minor cycles of a generational collector.",
		func(r *Run) tally { return r.tally(&r.Stats.Cycles().Old) })
	fact.Define(cyclesType, "aborted", tallyType, "Those that a pause cut short.",
		func(r *Run) tally { return r.tally(&r.Stats.Cycles().Aborted) })
	fact.Optional(cyclesType, "busy", fact.Share, "The part of the run during which one was under way.", supplyTimes,
		func(r *Run) (float64, bool) { return r.Stats.Share(r.Stats.Cycles().Busy) })
	fact.Define(cyclesType, "by_cause", fact.List(tallyType), "The cycles of each cause, the largest total first.",
		func(r *Run) []tally { return r.tallies(r.Stats.Cycles().ByCause) })
}

func defineSafepoints() {
	fact.Optional(RunType, "safepoints", safepointsType, "All stops of the JVM, each with the wait for threads to stop.", supplySafepoints,
		func(r *Run) (*Run, bool) { return r, r.Stats.Run.Logged.Safepoints })
	defineDistribution(safepointsType, func(r *Run) distribution { return distribution{r, &r.Stats.Safepoints().Stopped} })
	fact.Optional(safepointsType, "reach", distributionType, "The waits for all threads to stop: the time to safepoint.", supplySafepoints+" on JDK 8 or later",
		func(r *Run) (distribution, bool) {
			s := r.Stats.Safepoints()
			return distribution{r, &s.Reach}, s.Reach.Count > 0 || s.Stopped.Count == 0
		})
	fact.Define(safepointsType, "by_operation", fact.List(tallyType), "The stops for each VM operation, the largest total first; empty if the log does not name them.",
		func(r *Run) []tally { return r.tallies(r.Stats.Safepoints().ByOperation) })
	fact.Define(safepointsType, "not_for_gc", fact.List(tallyType), "The same without the collectors' operations.",
		func(r *Run) []tally { return r.tallies(r.Stats.Safepoints().NotForGC()) })
}

func defineCPU() {
	fact.Optional(RunType, "gc_cpu_share", fact.Share, "The collector's share of all CPU time there was. Concurrent cycles count as keeping all their threads busy.", supplyDetail+" on JDK 17 or later",
		(*Run).gcCPUShare)
	fact.Optional(RunType, "cpu", cpuType, "The CPU time of pauses.", supplyDetail,
		func(r *Run) (*Run, bool) { return r, r.Stats.Pauses().CPU.Pauses > 0 })
	cpu := func(r *Run) *stats.CPU { return &r.Stats.Pauses().CPU }
	fact.Define(cpuType, "user", fact.Duration, "User time, of all threads.", func(r *Run) time.Duration { return cpu(r).User })
	fact.Define(cpuType, "sys", fact.Duration, "System time, of all threads.", func(r *Run) time.Duration { return cpu(r).Sys })
	fact.Define(cpuType, "real", fact.Duration, "Time on the clock.", func(r *Run) time.Duration { return cpu(r).Real })
	fact.Define(cpuType, "waiting", tallyType, "The pauses that took over twice their user and system time.",
		func(r *Run) tally { return r.tally(&cpu(r).Waiting) })
	fact.Define(cpuType, "in_kernel", tallyType, "The pauses with more system than user time.",
		func(r *Run) tally { return r.tally(&cpu(r).InKernel) })
}

func (r *Run) gcCPUShare() (float64, bool) {
	cpus, _ := r.cpus()
	return r.Stats.CPUShare(cpus)
}

func definePhases() {
	fact.Define(RunType, "phases", fact.List(phaseType), "The parts of pauses and cycles that the log times; empty for a part of a run.",
		func(r *Run) []event.Phase { return r.Stats.Run.Phases })
	fact.Optional(momentType, "longest_phase", phaseType, "The part of a pause that took the most time, if that was a quarter of it or more.", supplyDetail,
		func(m moment) (longest event.Phase, found bool) {
			for _, phase := range m.detail().Phases {
				if phase.Total > longest.Total && phase.Total >= m.Duration/4 {
					longest, found = phase, true
				}
			}
			return longest, found
		})
	fact.Define(phaseType, "name", fact.String, "The name in the log.", func(p event.Phase) string { return p.Name })
	fact.Define(phaseType, "concurrent", fact.Bool, "Whether the application ran meanwhile.", func(p event.Phase) bool { return p.Concurrent })
	fact.Define(phaseType, "count", fact.Int, "How often it ran.", func(p event.Phase) int { return p.Count })
	fact.Define(phaseType, "total", fact.Duration, "Its times added up.", func(p event.Phase) time.Duration { return p.Total })
	fact.Define(phaseType, "max", fact.Duration, "Its longest time.", func(p event.Phase) time.Duration { return p.Max })
}
