package profilefacts

import (
	"cmp"
	"maps"
	"slices"
	"time"

	"github.com/jvmadvise/jvmadvise/profile/model"
	"github.com/jvmadvise/jvmadvise/report"
	"github.com/jvmadvise/jvmadvise/rules/fact"
)

// A spot is the samples of one activity that one line answers for. They are
// grouped by line, not by instruction, because a sample lands a little after
// the instruction that took the time.
type spot struct {
	profile  *Profile
	activity model.Activity
	// site is that of heaviest, the sample with the most weight; blamed is its position in the stack.
	site     model.Site
	heaviest model.Sample
	blamed   int

	count, weight, longest int64
	share                  float64
	classes                map[string]int64
}

type spotKey struct {
	method model.Method
	line   int32
	// class keeps locks apart, and the wait for a lock from that for work.
	class string
}

func (p *Profile) findSpots(activity model.Activity) []*spot {
	samples := &p.Samples[activity]
	index := map[spotKey]*spot{}
	var spots []*spot
	for _, sample := range samples.Tallies {
		frames := sample.Stack.Frames
		if len(frames) == 0 {
			continue
		}
		blamed := p.blame(activity, sample)
		site := frames[blamed].Site
		key := spotKey{method: *site.Method}
		if activity == model.Monitor {
			site = p.build.Entering(site)
		}
		site = p.build.WithLine(site)
		if key.line = site.Line; activity == model.Monitor || activity == model.Park {
			key.class = sample.Class
		}
		s := index[key]
		if s == nil {
			s = &spot{profile: p, activity: activity, classes: map[string]int64{}}
			index[key], spots = s, append(spots, s)
		}
		if s.count == 0 || sample.Weight > s.heaviest.Weight {
			s.site, s.heaviest, s.blamed = site, sample, blamed
		}
		s.count, s.weight, s.longest = s.count+sample.Count, s.weight+sample.Weight, max(s.longest, sample.Heaviest)
		s.classes[sample.Class] += sample.Weight
	}
	whole := samples.Weight()
	for _, s := range spots {
		s.share = ratio(s.weight, whole)
	}
	// Before JDK 25, a recording counts throwables but by default does not say where.
	if _, counted := rate(p.Intervals(model.Exceptions)); activity == model.Exception && len(spots) == 0 && counted {
		return []*spot{{profile: p, activity: activity, share: 1}}
	}
	slices.SortStableFunc(spots, func(a, b *spot) int { return cmp.Compare(b.weight, a.weight) })
	return spots
}

// blame never lays an exception to its own constructors.
func (p *Profile) blame(activity model.Activity, sample model.Sample) int {
	frames, skipped := sample.Stack.Frames, 0
	if activity == model.Exception {
		// The stack begins in the constructors of the throwable, of which the last is its own class's.
		for i, frame := range frames[:len(frames)-1] {
			if frame.Method.Name == "<init>" && frame.Method.Class == sample.Class {
				skipped = i + 1
			}
		}
	}
	return skipped + p.build.Blame(frames[skipped:])
}

var (
	spotSubject = fact.NewObject[*spot]("spot", "Each line at which a profile saw time spent, memory allocated, threads blocked or exceptions made.")
	spotType    = fact.NewObject[*spot]("Spot", "The samples of one kind whose innermost frame in the application is on one line. What the JDK and libraries do for the line counts as its own.")
)

func init() {
	fact.Define(spotSubject, "spot", spotType, "The line and its samples.", func(s *spot) *spot { return s })
	defineProfileVariables(spotSubject, func(s *spot) *Profile { return s.profile })

	fact.Key(spotType, "kind", "`cpu`, `allocation`, `monitor` (waits for `synchronized`), `park`, `pinned` (a virtual thread), `exception`, `retained` (old objects) or `class-load`.",
		func(s *spot) string { return s.activity.String() })
	const supplyStacks = "record stacks of exceptions with -XX:StartFlightRecording:exceptions=all (JDK 17 and later)"
	fact.Optional(spotType, "frame", placeType, "The line. Exceptions that were only counted have none.", supplyStacks,
		func(s *spot) (place, bool) { return place{s.profile, s.site}, s.placed() })
	fact.Optional(spotType, "innermost", placeType, "The innermost frame of its heaviest stack.", supplyStacks,
		func(s *spot) (place, bool) { return s.frame(0) })
	fact.Optional(spotType, "callee", placeType, "What the line calls in that stack; absent when it is itself innermost.", supplyRecording,
		func(s *spot) (place, bool) { return s.frame(s.blamed - 1) })
	fact.Optional(spotType, "caller", placeType, "What called its method in that stack.", supplyRecording,
		func(s *spot) (place, bool) { return s.frame(s.blamed + 1) })
	fact.Define(spotType, "class", fact.String, "The class most allocated, locked, thrown or loaded there; empty if none.", (*spot).class)
	fact.Define(spotType, "count", fact.Int64, "The number of samples or events.", func(s *spot) int64 { return s.count })
	fact.Define(spotType, "share", fact.Share, "Its part of all of the kind, by bytes or time where there is one.", func(s *spot) float64 { return s.share })
	fact.Define(spotType, "time", fact.Duration, "The time that threads waited there, added up.", func(s *spot) time.Duration { return s.timed(s.weight) })
	fact.Define(spotType, "longest", fact.Duration, "The longest of those waits.", func(s *spot) time.Duration { return s.timed(s.longest) })
	fact.Optional(spotType, "rate", fact.Float, "Per second: bytes allocated, exceptions made, or seconds waited, which is the mean number of threads waiting.", supplyRecording, (*spot).rate)
}

func (s *spot) placed() bool { return s.site.Method != nil }

func (s *spot) frame(i int) (place, bool) {
	if !s.placed() || i < 0 || i >= len(s.heaviest.Stack.Frames) {
		return place{}, false
	}
	return place{s.profile, s.heaviest.Stack.Frames[i].Site}, true
}

func (s *spot) class() (most string) {
	for _, class := range slices.Sorted(maps.Keys(s.classes)) {
		if most == "" || s.classes[class] > s.classes[most] {
			most = class
		}
	}
	return most
}

func (s *spot) timed(weight int64) time.Duration {
	if slices.Contains([]model.Activity{model.Monitor, model.Park, model.Pinned, model.ClassLoad}, s.activity) {
		return time.Duration(weight)
	}
	return 0
}

func (s *spot) rate() (float64, bool) {
	seconds := s.profile.Samples[s.activity].Duration.Seconds()
	amount := float64(s.weight)
	if waited := s.timed(s.weight); waited > 0 {
		amount = waited.Seconds()
	}
	own := ratio(amount, seconds)
	// JDK 25 records only some exceptions, while every JDK counts them all.
	if all, counted := rate(s.profile.Intervals(model.Exceptions)); s.activity == model.Exception && counted {
		return max(own, all*s.share), true
	}
	return own, seconds > 0
}

func (s *spot) Subject() *fact.Object { return spotSubject.Object }
func (s *spot) RunIndex() int         { return s.profile.RunIndex() }

func (s *spot) Identity() string {
	if !s.placed() {
		return ""
	}
	return place{s.profile, s.site}.identity()
}

func (s *spot) Location() report.Location {
	if !s.placed() {
		return s.profile.Location()
	}
	return place{s.profile, s.site}.Location()
}
