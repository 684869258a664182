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
	"sync"

	"github.com/jvmadvise/jvmadvise/advisor/facts"
	"github.com/jvmadvise/jvmadvise/advisor/facts/profilefacts/internal/build"
	"github.com/jvmadvise/jvmadvise/advisor/facts/profilefacts/internal/timeline"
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
	build    *build.Build
	timeline *timeline.Timeline

	spots    [model.Activities]func() []*spot
	heat     func() *heatMap
	warmup   func() *warmup
	traps    func() []*trap
	hiccups  func() []timeline.Hiccup
	together func() []report.Correlation
}

// New joins a profile to the scan.
func New(evidence *model.Profile, context Context) *Profile {
	p := &Profile{Profile: evidence, Context: context, build: build.New(evidence, context.Program), timeline: timeline.New(evidence, context.Binding)}
	p.Binding = p.timeline.Binding
	for activity := range model.Activities {
		p.spots[activity] = sync.OnceValue(func() []*spot { return p.findSpots(activity) })
	}
	p.heat, p.warmup, p.hiccups = sync.OnceValue(p.mapHeat), sync.OnceValue(p.findWarmup), sync.OnceValue(p.explainHiccups)
	p.traps = sync.OnceValue(p.findTraps)
	p.together = sync.OnceValue(func() []report.Correlation { return p.timeline.Correlate(p.warm) })
	return p
}

// Diagnostics tells of evidence that could not be joined.
func (p *Profile) Diagnostics() (diagnostics []diag.Diagnostic) {
	if stale := p.build.StaleClasses(); len(stale) > 0 {
		diagnostics = append(diagnostics, diag.Diagnostic{File: p.Files[0], Skipped: len(stale), Message: fmt.Sprintf(
			"not joined to %s that ran in another build, or rewritten by an agent, such as %s; scan the build that was profiled",
			units.Plural(len(stale), "class"), stale[0])})
	}
	if len(p.Hiccups.Intervals) > 0 && p.Binding.Run != nil && !p.timeline.Aligned() {
		diagnostics = append(diagnostics, diag.Diagnostic{File: p.Hiccups.Intervals[0].File,
			Message: "the longest pauses do not show in it at their times, so its hiccups are not explained; if it is of the same JVM, log GC with the time decorator"})
	}
	return diagnostics
}

var (
	profileSubject = fact.NewObject[*Profile]("profile", "Each JVM process that has a recording, a compilation log, stacks, hiccups or counters.")
	profileType    = fact.NewObject[*Profile]("Profile", "What profilers and the JIT saw of one JVM process.")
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
	facts.DefineScan(subject, func(item T) *facts.Scan { return get(item).Scan })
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
		func(p *Profile) bool { return p.build.HasCode })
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
}

func (p *Profile) optionNames() (names []string, known bool) {
	line := hotspot.FromArguments(p.Process.Options)
	options, known := line.Options, p.Process.Options != nil && line.Unread == 0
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

func ratio[N int64 | float64](part, whole N) float64 {
	if whole == 0 {
		return 0
	}
	return float64(part) / float64(whole)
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
