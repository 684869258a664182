package stats

import (
	"iter"
	"math"
	"math/bits"
	"sync"
	"time"

	"github.com/jvmadvise/jvmadvise/gclog/event"
)

// A Distribution is a tally that can go back to its events.
type Distribution struct {
	Tally
	moments iter.Seq[Moment]

	mutex sync.Mutex
	spans []event.Span // in no order; filled for the first percentile
}

// Percentile returns the least length, to the microsecond, that p percent of
// the events do not exceed (the nearest rank).
func (d *Distribution) Percentile(p float64) (time.Duration, bool) {
	// The allowance keeps 99.9% of 1,000 from coming out a hair above 999.
	rank := max(int(math.Ceil(p/100*float64(d.Count)-1e-7)), 1)
	if rank >= d.Count {
		return d.Longest.Duration, d.Count > 0
	}
	d.mutex.Lock()
	defer d.mutex.Unlock()
	if d.spans == nil {
		d.spans = make([]event.Span, 0, d.Count)
		for m := range d.moments {
			d.spans = append(d.spans, event.SpanOf(m.Duration))
		}
	}
	return min(nth(d.spans, rank-1, event.SpanOf(d.Longest.Duration)).Duration(), d.Longest.Duration), true
}

// Over tallies the events that took at least so long.
func (d *Distribution) Over(limit time.Duration) Tally {
	var over Tally
	if d.Longest.Duration >= limit {
		for m := range d.moments {
			if m.Duration >= limit {
				over.add(m)
			}
		}
	}
	return over
}

// WorstWindow returns the window of a given length with the most time in the
// events. Some such window begins where an event does, so only those are tried.
func (d *Distribution) WorstWindow(length time.Duration) Window {
	var worst Moment
	var open []Moment // the events that start in the window of open[head]
	var head int
	var sum time.Duration
	closeFirst := func() {
		first, last := open[head], open[len(open)-1]
		overhang := max(last.Start+last.Duration-first.Start-length, 0)
		if stopped := min(sum-overhang, length); stopped > worst.Duration {
			worst = Moment{first.Start, stopped, first.Place}
		}
		sum -= first.Duration
		head++
	}
	for m := range d.moments {
		for head < len(open) && m.Start >= open[head].Start+length {
			closeFirst()
		}
		if head > len(open)/2 {
			open, head = open[:copy(open, open[head:])], 0
		}
		open = append(open, m)
		sum += m.Duration
	}
	for head < len(open) {
		closeFirst()
	}
	return Window{worst, float64(worst.Duration) / float64(length)}
}

// nth returns what would be at index n if values were sorted. It finds that
// a digit at a time, which takes linear time whatever their order.
func nth(values []event.Span, n int, largest event.Span) event.Span {
	const digitBits = 12
	const digitMask = 1<<digitBits - 1
	var found, mask event.Span
	for shift := (bits.Len32(uint32(largest)) - 1) / digitBits * digitBits; shift >= 0; shift -= digitBits {
		var counts [digitMask + 1]int
		for _, v := range values {
			if v&mask == found {
				counts[v>>shift&digitMask]++
			}
		}
		digit := 0
		for ; n >= counts[digit]; digit++ {
			n -= counts[digit]
		}
		found |= event.Span(digit) << shift
		mask |= digitMask << shift
	}
	return found
}

// A Window is a stretch of time, and how much of it the application stood still.
type Window struct {
	// Moment is the first event in it; its Duration is the time stopped.
	Moment
	// Share is the part of the window spent stopped. One minus it is the
	// minimum mutator utilisation.
	Share float64
}

// momentsOf yields the moments of the events that pick accepts.
func momentsOf[T any](series *event.Series[T], pick func(*T) (Moment, bool)) iter.Seq[Moment] {
	return func(yield func(Moment) bool) {
		for e := range series.All() {
			if m, ok := pick(e); ok && !yield(m) {
				return
			}
		}
	}
}
