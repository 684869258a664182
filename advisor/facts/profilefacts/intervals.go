package profilefacts

import (
	"time"

	"github.com/jvmadvise/jvmadvise/profile/model"
)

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

// perSecond counts events, which are in time order, in the seconds that have any.
func perSecond[T any](events []T, at func(T) time.Duration) (intervals []model.Interval) {
	for _, e := range events {
		if second := at(e).Truncate(time.Second); len(intervals) == 0 || intervals[len(intervals)-1].Start != second {
			intervals = append(intervals, model.Interval{Start: second, Duration: time.Second})
		}
		intervals[len(intervals)-1].Value++
	}
	return intervals
}
