package jfr

import (
	"cmp"
	"maps"
	"math"
	"slices"
	"time"

	"github.com/jvmadvise/jvmadvise/profile/model"
)

// A reading is the value of a periodic event: a level, or a total since the JVM began.
type reading struct {
	at    time.Duration
	value float64
}

func (r *reader) note(series string, e record, value float64) {
	if value >= 0 && !math.IsInf(value, 0) {
		r.readings[series] = append(r.readings[series], reading{e.start(), value})
	}
}

// startup is the uptime up to which a recording is taken to begin with the JVM.
const startup = 5 * time.Second

func (r *reader) finishSeries() {
	p := r.profile
	for _, name := range slices.Sorted(maps.Keys(r.readings)) {
		readings := r.readings[name]
		slices.SortStableFunc(readings, func(a, b reading) int { return cmp.Compare(a.at, b.at) })
		series := model.Series{Name: name, Unit: model.Count}
		switch {
		case name == model.JVMLoad || name == model.MachineLoad:
			series.Unit = model.Share
			readings = slices.Insert(readings, 0, reading{at: p.First})
		case p.First < startup:
			readings = slices.Insert(readings, 0, reading{})
		}
		for i, now := range readings[1:] {
			before := readings[i]
			if series.Unit == model.Count {
				now.value = max(now.value-before.value, 0)
			}
			if now.at > before.at {
				series.Intervals = append(series.Intervals, model.Interval{Start: before.at, Duration: now.at - before.at, Value: now.value})
			}
		}
		if len(series.Intervals) > 0 {
			p.Series = append(p.Series, series)
		}
	}
	if intervals := throttledShares(r.throttling); len(intervals) > 0 {
		p.Series = append(p.Series, model.Series{Name: model.Throttling, Unit: model.Share, Intervals: intervals})
	}
	if len(r.sampleTimes) > 0 {
		series := model.Series{Name: model.CPUSamples, Unit: model.Count}
		for _, start := range slices.Sorted(maps.Keys(r.sampleTimes)) {
			series.Intervals = append(series.Intervals, model.Interval{Start: start, Duration: sampleSlice, Value: r.sampleTimes[start]})
		}
		p.Series = append(p.Series, series)
	}
}

// A throttling counts the scheduler's periods so far, and those in which the container used up its quota.
type throttling struct {
	at                 time.Duration
	periods, throttled int64
}

func throttledShares(readings []throttling) (intervals []model.Interval) {
	slices.SortStableFunc(readings, func(a, b throttling) int { return cmp.Compare(a.at, b.at) })
	for i := 1; i < len(readings); i++ {
		if before, now := readings[i-1], readings[i]; now.at > before.at && now.periods > before.periods {
			share := float64(now.throttled-before.throttled) / float64(now.periods-before.periods)
			intervals = append(intervals, model.Interval{Start: before.at, Duration: now.at - before.at, Value: share})
		}
	}
	return intervals
}
