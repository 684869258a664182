package runfacts

import (
	"strings"
	"time"

	"github.com/jvmadvise/jvmadvise/gclog/stats"
	"github.com/jvmadvise/jvmadvise/rules/fact"
)

// A tally is some of a run's events.
type tally struct {
	run *Run
	*stats.Tally
	name string
}

// A distribution is all of one series of a run's events.
type distribution struct {
	run *Run
	*stats.Distribution
}

var (
	tallyType        = fact.NewObject[tally]("Events", "Some events of one kind, summed up.")
	distributionType = fact.NewObject[distribution]("Distribution", "A series of events, with percentiles.")
	windowType       = fact.NewObject[window]("Window", "The stretch of a given length in which the application stood still the most.")
)

type window struct {
	run *Run
	stats.Window
}

func init() {
	fact.Define(tallyType, "name", fact.String, "The cause or operation that they share, in a list of such; otherwise empty.",
		func(t tally) string { return t.name })
	defineTally(tallyType, func(t tally) tally { return t })
	defineDistribution(distributionType, func(d distribution) distribution { return d })

	fact.Define(windowType, "share", fact.Share, "The part of it spent stopped. One minus this is the minimum mutator utilisation.",
		func(w window) float64 { return w.Share })
	fact.Define(windowType, "first", momentType, "The event that it begins with; its duration is all the time stopped.",
		func(w window) moment { return moment{w.run, w.Moment} })
}

func (r *Run) tally(t *stats.Tally) tally { return tally{run: r, Tally: t} }

func (r *Run) tallies(named []stats.Named) []tally {
	all := make([]tally, len(named))
	for i := range named {
		all[i] = tally{r, &named[i].Tally, named[i].Name}
	}
	return all
}

func defineTally[T any](owner fact.Type[T], get func(T) tally) {
	fact.Define(owner, "count", fact.Int, "How many there were.", func(v T) int { return get(v).Count })
	fact.Define(owner, "total", fact.Duration, "Their lengths added up.", func(v T) time.Duration { return get(v).Total })
	fact.Define(owner, "max", fact.Duration, "The greatest length; 0 if there were none.", func(v T) time.Duration { return get(v).Longest.Duration })
	fact.Optional(owner, "mean", fact.Duration, "The mean length.", supplyLonger, func(v T) (time.Duration, bool) { return get(v).Mean() })
	fact.Optional(owner, "share", fact.Share, "Their total as a part of the run.", supplyTimes,
		func(v T) (float64, bool) { return get(v).run.Stats.Share(get(v).Total) })
	fact.Optional(owner, "interval", fact.Duration, "The mean time from the start of one to the start of the next.", supplyTimes,
		func(v T) (time.Duration, bool) { return get(v).Interval() })
	fact.Optional(owner, "first", momentType, "The earliest.", supplyLonger,
		func(v T) (moment, bool) { return moment{get(v).run, get(v).First}, get(v).Count > 0 })
	fact.Optional(owner, "longest", momentType, "The longest.", supplyLonger,
		func(v T) (moment, bool) { return moment{get(v).run, get(v).Longest}, get(v).Count > 0 })
}

var percentiles = []struct {
	text  string
	value float64
}{{"50", 50}, {"90", 90}, {"95", 95}, {"99", 99}, {"99.9", 99.9}, {"99.99", 99.99}, {"99.999", 99.999}}

func defineDistribution[T any](owner fact.Type[T], get func(T) distribution) {
	defineTally(owner, func(v T) tally { return get(v).run.tally(&get(v).Tally) })
	for _, p := range percentiles {
		fact.Optional(owner, "p"+strings.ReplaceAll(p.text, ".", "_"), fact.Duration, "The length that "+p.text+"% do not exceed.", supplyLonger,
			func(v T) (time.Duration, bool) { return get(v).Percentile(p.value) })
	}
	for _, limit := range []time.Duration{10 * time.Millisecond, 100 * time.Millisecond, time.Second} {
		fact.Define(owner, "over_"+limit.String(), tallyType, "Those that took "+limit.String()+" or more.",
			func(v T) tally { return get(v).run.tally(new(get(v).Over(limit))) })
	}
	for _, length := range []time.Duration{100 * time.Millisecond, time.Second, 10 * time.Second, time.Minute} {
		name := strings.Replace(length.String(), "m0s", "m", 1)
		fact.Optional(owner, "worst_"+name, windowType, "The worst window of "+name+".", supplyLonger+", with timestamps",
			func(v T) (window, bool) { return get(v).worst(length) })
	}
}

func (d distribution) worst(length time.Duration) (window, bool) {
	if duration, timed := d.run.Stats.Duration(); !timed || duration < length {
		return window{}, false
	}
	return window{d.run, d.WorstWindow(length)}, true
}
