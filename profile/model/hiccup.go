package model

import (
	"math"
	"time"
)

// Hiccups is how late a thread that only sleeps was woken: the least delay
// that any request would have met at that moment.
type Hiccups struct {
	Intervals []Hiccup
	// Histogram counts all the measurements, shortest first.
	Histogram []Bucket
}

// A Hiccup is the longest delay that ended within one interval of the log.
type Hiccup struct {
	Start, Duration time.Duration
	Longest         time.Duration
	// Line is the interval's line in the log, which is File.
	File string
	Line int
}

// A Bucket counts the delays of about one length.
type Bucket struct {
	Delay time.Duration
	Count int64
}

// Quantile returns the delay that a share q of the measurements stayed within,
// and false if the log had no histogram that could be read. It is the maximum for 1.
func (h *Hiccups) Quantile(q float64) (time.Duration, bool) {
	if q >= 1 && len(h.Intervals) > 0 {
		var longest time.Duration
		for _, interval := range h.Intervals {
			longest = max(longest, interval.Longest)
		}
		return longest, true
	}
	var total float64
	for _, bucket := range h.Histogram {
		total += float64(bucket.Count)
	}
	// The allowance keeps 99.9% of 1,000 from coming out a hair above 999.
	rank := math.Ceil(q*total - 1e-7)
	for _, bucket := range h.Histogram {
		if rank -= float64(bucket.Count); rank <= 0 {
			return bucket.Delay, true
		}
	}
	return 0, false
}
