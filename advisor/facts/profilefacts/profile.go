// Package profilefacts is what rules know from profiles: flight recordings,
// compilation logs, stack samples, hiccup logs and counters. It joins them to
// the code by class, method and bytecode index, and to a run by time.
//
// Samples are tallied over the whole profile, so --since and --until do not
// narrow them. A class that an agent rewrote looks like one of another build,
// and is not joined.
package profilefacts

import (
	"fmt"
	"slices"
	"sync"
	"time"

	"github.com/jvmadvise/jvmadvise/advisor/facts"
	"github.com/jvmadvise/jvmadvise/advisor/facts/runfacts"
	"github.com/jvmadvise/jvmadvise/classfile/program"
	"github.com/jvmadvise/jvmadvise/diag"
	"github.com/jvmadvise/jvmadvise/hotspot"
	"github.com/jvmadvise/jvmadvise/profile"
	"github.com/jvmadvise/jvmadvise/profile/model"
	"github.com/jvmadvise/jvmadvise/report"
	"github.com/jvmadvise/jvmadvise/rules/fact"
	"github.com/jvmadvise/jvmadvise/units"
)

// A Context is the rest of the scan, as one profile needs it.
type Context struct {
	Scan    *facts.Scan
	Binding profile.Binding
	// Run has the facts of the bound run; nil without one.
	Run *runfacts.Run
	SLA runfacts.SLA
	// Program is nil when no code was scanned.
	Program *program.Program
}

// A Profile is the evidence about one JVM process, joined to the scan.
type Profile struct {
	*model.Profile
	Context
	build     *build
	alignment alignment

	spots    [model.Activities]func() []*spot
	heat     func() *heatMap
	warmup   func() *warmup
	traps    func() []*trap
	hiccups  func() []hiccup
	together func() []report.Correlation
}

// New joins a profile to the scan.
func New(evidence *model.Profile, context Context) *Profile {
	p := &Profile{Profile: evidence, Context: context, build: newBuild(evidence, context.Program)}
	p.alignment = align(p.Hiccups.Intervals, p.Binding)
	p.Binding.Offset = p.alignment.offset
	for activity := range model.Activities {
		p.spots[activity] = sync.OnceValue(func() []*spot { return p.findSpots(activity) })
	}
	p.heat, p.warmup, p.hiccups = sync.OnceValue(p.mapHeat), sync.OnceValue(p.findWarmup), sync.OnceValue(p.explainHiccups)
	p.traps, p.together = sync.OnceValue(p.findTraps), sync.OnceValue(p.correlateLayers)
	return p
}

// Diagnostics tells of evidence that could not be joined.
func (p *Profile) Diagnostics() (diagnostics []diag.Diagnostic) {
	if stale := p.build.staleClasses(); len(stale) > 0 {
		diagnostics = append(diagnostics, diag.Diagnostic{File: p.Files[0], Skipped: len(stale), Message: fmt.Sprintf(
			"not joined to %s that ran in another build, or rewritten by an agent, such as %s; scan the build that was profiled",
			units.Plural(len(stale), "class"), stale[0])})
	}
	if len(p.Hiccups.Intervals) > 0 && p.Binding.Run != nil && !p.alignment.holds {
		diagnostics = append(diagnostics, diag.Diagnostic{File: p.Hiccups.Intervals[0].File,
			Message: "the longest pauses do not show in it at their times, so its hiccups are not explained; if it is of the same JVM, log GC with the time decorator"})
	}
	return diagnostics
}

var (
	profileSubject = fact.NewObject[*Profile]("profile", "Each JVM process that has a recording, a compilation log, stacks, hiccups or counters.")
	profileType    = fact.NewObject[*Profile]("Profile", "What profilers and the JIT saw of one JVM process.")
	samplesType    = fact.NewObject[*model.Samples]("Samples", "The stacks that were taken of one activity.")
)

// Subjects are the things that rules on profiles can be about.
var Subjects = []*fact.Object{
	profileSubject.Object, spotSubject.Object, trapSubject.Object, invalidationSubject.Object,
	compiledCallSubject.Object, stallSubject.Object, hiccupObjectiveSubject.Object,
}

// What to do for a fact that the evidence does not give.
const (
	supplyRecording = "record with -XX:StartFlightRecording:settings=profile"
	supplyJITLog    = "log with -XX:+UnlockDiagnosticVMOptions -XX:+LogCompilation"
	supplyFromStart = "record, or log compilation, from the JVM's start"
	supplyHiccups   = "give a jHiccup log"
)

func defineProfileVariables[T any](subject fact.Type[T], get func(T) *Profile) {
	fact.Define(subject, "profile", profileType, "The evidence about the JVM process.", get)
	fact.Define(subject, "scan", facts.ScanType, "What holds for the whole scan.", func(item T) *facts.Scan { return get(item).Scan })
}

func init() {
	defineProfileVariables(profileSubject, func(p *Profile) *Profile { return p })

	fact.Optional(profileType, "run", runfacts.RunType, "The same process, as its GC log or recording shows it.", "give its GC log or a recording",
		func(p *Profile) (*runfacts.Run, bool) { return p.Context.Run, p.Context.Run != nil })
	fact.Optional(profileType, "jdk", fact.Int, "The JDK release that it ran on.", supplyRecording,
		func(p *Profile) (int, bool) { return p.Process.JDK, p.Process.JDK != 0 })
	fact.Define(profileType, "vm", fact.String, "The JVM's name, such as `OpenJDK 64-Bit Server VM`; empty if not given.",
		func(p *Profile) string { return p.Process.VM })
	fact.Optional(profileType, "options", fact.List(fact.String), "The names of the -XX options that it was given, those turned off aside.", supplyRecording, (*Profile).optionNames)
	fact.Define(profileType, "has_code", fact.Bool, "Whether it saw any of the application's scanned classes.",
		func(p *Profile) bool { return p.build.hasCode })
	fact.Define(profileType, "cpu", samplesType, "The CPU samples.", func(p *Profile) *model.Samples { return &p.Samples[model.CPU] })
	fact.Define(profileType, "allocation", samplesType, "The allocation samples.", func(p *Profile) *model.Samples { return &p.Samples[model.Allocation] })
	fact.Optional(profileType, "code_cache_size", fact.Bytes, "The memory reserved for compiled code.", supplyRecording,
		func(p *Profile) (int64, bool) {
			return p.JIT.CodeCache.ReservedBytes, p.JIT.CodeCache.ReservedBytes > 0
		})
	fact.Optional(profileType, "code_cache_full", fact.Int, "How often the code cache ran out.", supplyRecording,
		func(p *Profile) (int, bool) { return p.JIT.CodeCache.Full, p.JIT.CodeCache.Logged })
	fact.Optional(profileType, "exception_rate", fact.Float, "The throwables created per second.", supplyRecording,
		func(p *Profile) (float64, bool) { return rate(p.Intervals(model.Exceptions)) })
	fact.Optional(profileType, "throttled_share", fact.Share, "The part of the scheduler's periods in which the container ran out of its CPU quota.",
		"record on JDK 17 or later, in a container with a CPU limit", (*Profile).throttledShare)

	fact.Define(samplesType, "count", fact.Int64, "Their number.", (*model.Samples).Count)
	fact.Define(samplesType, "sampler", fact.String, "`jfr`, `perf` or `collapsed`; empty without samples.",
		func(s *model.Samples) string { return string(s.Sampler) })
	fact.Optional(samplesType, "duration", fact.Duration, "How long they were taken for.", supplyRecording,
		func(s *model.Samples) (time.Duration, bool) { return s.Duration, s.Duration > 0 })
	fact.Define(samplesType, "native_frames", fact.Bool, "Whether stacks go on outside Java code, as async-profiler's and perf's do.",
		func(s *model.Samples) bool { return shareOf(s, leavesJava) > 0 })
	fact.Define(samplesType, "truncated_share", fact.Share, "The part whose outermost frames were cut off.",
		func(s *model.Samples) float64 {
			return shareOf(s, func(stack *model.Stack) bool { return stack.Truncated })
		})
	fact.Define(samplesType, "unresolved_share", fact.Share, "The part whose innermost Java frame has no name, or that has no stack.",
		func(s *model.Samples) float64 { return shareOf(s, unresolved) })
	fact.Define(samplesType, "broken_share", fact.Share, "The part that is in Java code, and whose stack does not reach back to the start of its thread. Only perf's show it.",
		func(s *model.Samples) float64 {
			return shareOf(s, func(stack *model.Stack) bool { return s.Sampler == model.Perf && broken(stack) })
		})
}

func (p *Profile) optionNames() (names []string, known bool) {
	options, known := hotspot.FromArguments(p.Process.Options).Options, p.Process.Options != nil
	if run := p.Context.Run; run != nil && run.OptionsKnown {
		options, known = run.Options, true
	}
	for _, option := range options {
		if option.IsFlag() && option.Value != "false" {
			names = append(names, option.Name)
		}
	}
	return names, known
}

func (p *Profile) throttledShare() (float64, bool) {
	intervals := p.Intervals(model.Throttling)
	return ratio(total(intervals), float64(len(intervals))), len(intervals) > 0
}

// rate returns the mean per second of a series of counts.
func rate(intervals []model.Interval) (float64, bool) {
	var span time.Duration
	for _, interval := range intervals {
		span += interval.Duration
	}
	return ratio(total(intervals), span.Seconds()), span > 0
}

func total(intervals []model.Interval) (sum float64) {
	for _, interval := range intervals {
		sum += interval.Value
	}
	return sum
}

func ratio[N int64 | float64](part, whole N) float64 {
	if whole == 0 {
		return 0
	}
	return float64(part) / float64(whole)
}

func shareOf(s *model.Samples, holds func(*model.Stack) bool) float64 {
	var count int64
	for _, sample := range s.Tallies {
		if holds(sample.Stack) {
			count += sample.Count
		}
	}
	return ratio(count, s.Count())
}

func inJava(frame model.Frame) bool {
	return frame.Method.Class != "" || frame.Kind == model.Interpreted
}

func leavesJava(stack *model.Stack) bool {
	return slices.ContainsFunc(stack.Frames, func(f model.Frame) bool { return f.Method.Class == "" || f.Kind == model.Kernel })
}

func unresolved(stack *model.Stack) bool {
	i := slices.IndexFunc(stack.Frames, func(f model.Frame) bool { return inJava(f) || f.Kind == model.Unresolved })
	return len(stack.Frames) == 0 || i >= 0 && !inJava(stack.Frames[i])
}

// broken holds for a stack that has Java frames, but not the JVM's call into
// Java below them. Without frame pointers, perf loses its way in compiled code.
func broken(stack *model.Stack) bool {
	const perfMaxStack = 127
	return len(stack.Frames) < perfMaxStack && slices.ContainsFunc(stack.Frames, inJava) && stack.Frames[len(stack.Frames)-1].Kind != model.Native
}

// Batch visits the profile and all that it holds.
func (p *Profile) Batch(wanted func(*fact.Object) bool, visit func(facts.Item)) {
	visit(p)
	if wanted(spotSubject.Object) {
		for _, spots := range p.spots {
			visitAll(spots(), visit)
		}
	}
	if wanted(trapSubject.Object) {
		visitAll(p.traps(), visit)
	}
	if wanted(invalidationSubject.Object) {
		visitAll(p.invalidations(), visit)
	}
	if wanted(compiledCallSubject.Object) {
		visitAll(p.compiledCalls(), visit)
	}
	visitAll(p.stalls(), visit)
	visitAll(p.objectives(), visit)
}

func visitAll[T facts.Item](items []T, visit func(facts.Item)) {
	for _, item := range items {
		visit(item)
	}
}

// Subject implements facts.Item.
func (p *Profile) Subject() *fact.Object { return profileSubject.Object }

// Identity implements facts.Item. Like a run, a profile has none beyond its order.
func (p *Profile) Identity() string { return "" }

// RunIndex implements facts.OfRun. It is -1 without a run.
func (p *Profile) RunIndex() int {
	if p.Context.Run == nil {
		return -1
	}
	return p.Context.Run.Index
}

// Location implements facts.Located.
func (p *Profile) Location() report.Location { return report.Location{File: p.Files[0]} }

// A place is a site that rules can read and point at.
type place struct {
	profile *Profile
	model.Site
}

var placeType = fact.NewObject[place]("Frame", "A place in code, as a profile names it. A rule can point at it with `at`.")

func init() {
	fact.Define(placeType, "class", fact.String, "The binary name of its class; empty for native code.", func(p place) string { return p.Method.Class })
	fact.Define(placeType, "method", fact.String, "The name of its method or symbol.", func(p place) string { return p.Method.Name })
	fact.Define(placeType, "name", fact.String, "Both, short, as in `Book.total`.", func(p place) string { return p.Method.String() })
	fact.Define(placeType, "line", fact.Int, "Its line; 0 if unknown.", func(p place) int { return p.Location().Line })
	fact.Define(placeType, "own", fact.Bool, "Whether it is in the application: in the scanned code or, without any, outside the JDK.",
		func(p place) bool { return p.profile.build.own(p.Method) })
	fact.Optional(placeType, "cpu_share", fact.Share, "The part of the CPU samples taken in its method, or in library code that this calls.", supplyRecording,
		func(p place) (float64, bool) {
			heat := p.profile.heat().at(*p.Method, 0)
			return heat.CPU.Share, heat.CPU.Known
		})
}

// Location implements facts.Located.
func (p place) Location() report.Location { return p.profile.build.locate(p.Site, p.profile.Files[0]) }

func (p place) identity() string { return p.Method.Class + "." + p.Method.Name + p.Method.Descriptor }
