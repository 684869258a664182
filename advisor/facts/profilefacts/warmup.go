package profilefacts

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/jvmadvise/jvmadvise/advisor/facts/profilefacts/internal/build"
	"github.com/jvmadvise/jvmadvise/profile/model"
	"github.com/jvmadvise/jvmadvise/rules/fact"
	"github.com/jvmadvise/jvmadvise/units"
)

// A warmup is the stretch from the JVM's start until compilation dies down.
type warmup struct {
	profile *Profile
	end     time.Duration
	// settled is false when the evidence stops before it does.
	settled bool
}

const (
	// busyShare of the peak rate, and at least busyRate compilations a second, is still warming up.
	busyShare, busyRate = 0.05, 10
	// longQuiet ends the warm-up: a later burst has a cause of its own.
	longQuiet = time.Minute
	// leastQuiet must follow before compilation counts as settled.
	leastQuiet = time.Second
)

// compilations returns the number of compilations over time: by the second
// from a compilation log, else as a recording counted them.
func (p *Profile) compilations() []model.Interval {
	if len(p.JIT.Compilations) == 0 {
		return p.Intervals(model.Compilations)
	}
	return perSecond(p.JIT.Compilations, func(c model.Compilation) time.Duration { return c.At })
}

// findWarmup returns nil unless the evidence begins with the JVM.
func (p *Profile) findWarmup() *warmup {
	intervals := p.compilations()
	if len(intervals) == 0 || intervals[0].Start > time.Second {
		return nil
	}
	w, peak := &warmup{profile: p, end: intervals[0].End()}, 0.0
	for _, interval := range intervals {
		if interval.Start > w.end+longQuiet {
			break
		}
		rate := interval.Value / interval.Duration.Seconds()
		if peak = max(peak, rate); rate >= max(busyShare*peak, busyRate) {
			w.end = interval.End()
		}
	}
	w.settled = p.Last-w.end >= max(leastQuiet, w.end/5)
	w.end = min(w.end, p.Last)
	return w
}

// warm reports whether a time is after the warm-up. A recording that begins late is taken to be.
func (p *Profile) warm(at time.Duration) bool {
	w := p.warmup()
	return w == nil || w.settled && at > w.end
}

// within adds up the part of a series of counts that falls in the warm-up.
func (w *warmup) within(intervals []model.Interval) (sum float64) {
	for _, interval := range intervals {
		sum += interval.Value * min(max(ratio(int64(w.end-interval.Start), int64(interval.Duration)), 0), 1)
	}
	return sum
}

// until returns the intervals that begin in the warm-up.
func (w *warmup) until(intervals []model.Interval) []model.Interval {
	end, _ := slices.BinarySearchFunc(intervals, w.end, func(i model.Interval, end time.Duration) int { return cmp.Compare(i.Start, end) })
	return intervals[:end]
}

// traps describes the traps that threw most code away.
func (w *warmup) traps() (phrases []string) {
	counts := map[string]int64{}
	for _, t := range w.profile.traps() {
		if count := t.countIf(func(d model.Deoptimization) bool { return d.At <= w.end && d.Discards() }); count > 1 && t.reason != "" {
			counts[fmt.Sprintf("%s in %s", t.reason, t.Method)] += int64(count)
		}
	}
	for _, name := range largest(counts) {
		phrases = append(phrases, fmt.Sprintf("%s (%s)", name, units.Plural(counts[name], "time")))
	}
	return phrases
}

// initializers describes the static initialisers that most CPU samples were taken in.
func (w *warmup) initializers() (phrases []string) {
	const least = 5
	counts := map[string]int64{}
	for _, sample := range w.profile.Samples[model.CPU].Tallies {
		if i := slices.IndexFunc(sample.Stack.Frames, func(f model.Frame) bool { return f.Method.Name == "<clinit>" && !build.InPlatform(f.Method) }); i >= 0 {
			counts[sample.Stack.Frames[i].Method.Class] += sample.Count
		}
	}
	maps.DeleteFunc(counts, func(_ string, count int64) bool { return count < least })
	for _, class := range largest(counts) {
		phrases = append(phrases, fmt.Sprintf("%s (%s)", class, units.Plural(counts[class], "sample")))
	}
	return phrases
}

// lateClasses returns the classes whose loading or initialisation threw most code away.
func (w *warmup) lateClasses() []string {
	counts := map[string]int64{}
	for _, t := range w.profile.traps() {
		if class := w.profile.build.ClassAt(t.Site); class != "" && (t.reason == "uninitialized" || t.reason == "unloaded") {
			counts[class] += int64(len(t.events))
		}
	}
	for _, i := range w.profile.JIT.Invalidations {
		if len(i.Discarded) > 0 && !build.InPlatform(&model.Method{Class: i.Witness}) {
			counts[i.Witness] += int64(len(i.Discarded))
		}
	}
	return largest(counts)
}

// largest returns the few names with the highest counts.
func largest(counts map[string]int64) []string {
	const few = 3
	names := slices.SortedFunc(maps.Keys(counts), func(a, b string) int { return cmp.Or(cmp.Compare(counts[b], counts[a]), cmp.Compare(a, b)) })
	return names[:min(len(names), few)]
}

var warmupType = fact.NewObject[*warmup]("Warmup", "The stretch from the JVM's start until it compiles less than a twentieth as much as at its peak, or under 10 methods a second.")

func init() {
	fact.Optional(profileType, "warmup", warmupType, "The warm-up.", supplyFromStart, func(p *Profile) (*warmup, bool) { return p.warmup(), p.warmup() != nil })

	fact.Define(warmupType, "duration", fact.Duration, "How long it took, or had taken when the evidence ends.", func(w *warmup) time.Duration { return w.end })
	fact.Define(warmupType, "settled", fact.Bool, "Whether the evidence shows its end.", func(w *warmup) bool { return w.settled })
	fact.Define(warmupType, "compilations", fact.Int, "The methods compiled in it.", func(w *warmup) int { return int(total(w.until(w.profile.compilations()))) })
	fact.Optional(warmupType, "classes", fact.Int, "The classes loaded in it.", supplyRecording, func(w *warmup) (int, bool) {
		loaded := w.profile.Intervals(model.ClassesLoaded)
		return int(w.within(loaded)), len(loaded) > 0
	})
	fact.Optional(warmupType, "sample_share", fact.Share, "The part of the CPU samples that was taken in it.", supplyRecording, func(w *warmup) (float64, bool) {
		samples := w.profile.Intervals(model.CPUSamples)
		return ratio(w.within(samples), total(samples)), len(samples) > 0
	})
	fact.Define(warmupType, "traps", fact.List(fact.String), "The few traps that threw most code away in it.", (*warmup).traps)
	fact.Define(warmupType, "initializers", fact.List(fact.String), "The few static initialisers with the most CPU samples.", (*warmup).initializers)
	fact.Define(warmupType, "late_classes", fact.List(fact.String), "The few classes whose late loading or initialisation threw most code away.", (*warmup).lateClasses)
}
