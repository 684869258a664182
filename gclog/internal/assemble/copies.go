package assemble

import (
	"cmp"
	"math"
	"slices"
	"time"

	"github.com/jvmadvise/jvmadvise/gclog/event"
)

const (
	// minShared events that agree to the microsecond are no coincidence, and maxShared are compared.
	minShared, maxShared = 3, 16
	// maxCut allows for the events that were cut where a copy begins.
	maxCut = 2
)

// A mark is enough of an event to know it in another copy of its log.
type mark struct {
	start, duration time.Duration
	heap            event.Space
}

func pauseMark(p *event.Pause) mark { return mark{p.Start, p.Duration, p.Heap} }
func cycleMark(c *event.Cycle) mark { return mark{c.Start, c.Duration, c.Heap} }
func stallMark(s *event.Stall) mark { return mark{start: s.Start, duration: s.Duration} }
func safepointMark(s *event.Safepoint) mark {
	return mark{start: s.Start, duration: s.Stopped.Duration()}
}

// Sort puts the events in time order. Pauses always are.
func (l *Log) Sort() {
	sortBy(&l.Cycles, cycleMark)
	sortBy(&l.Stalls, stallMark)
	sortBy(&l.Safepoints, safepointMark)
	sortBy(&l.Rows, safepointMark)
}

func sortBy[T any](series *event.Series[T], markOf func(*T) mark) {
	series.Sort(func(a, b *T) int { return cmp.Compare(markOf(a).start, markOf(b).start) })
}

// Start returns when the first event began, or else the given time if that is earlier.
func (l *Log) Start(latest time.Duration) time.Duration {
	latest = firstStart(&l.Pauses, pauseMark, latest)
	latest = firstStart(&l.Cycles, cycleMark, latest)
	latest = firstStart(&l.Stalls, stallMark, latest)
	return firstStart(&l.Safepoints, safepointMark, latest)
}

func firstStart[T any](series *event.Series[T], markOf func(*T) mark, latest time.Duration) time.Duration {
	for e := range series.All() {
		return min(markOf(e).start, latest)
	}
	return latest
}

// Overlaps reports whether a log that begins no earlier is a copy of this one, at least at first.
func (l *Log) Overlaps(later *Log) bool {
	switch {
	case later.Pauses.Len() > 0:
		return overlap(&l.Pauses, &later.Pauses, pauseMark)
	case later.Cycles.Len() > 0:
		return overlap(&l.Cycles, &later.Cycles, cycleMark)
	}
	return later.Safepoints.Len() > 0 && overlap(&l.Safepoints, &later.Safepoints, safepointMark)
}

func overlap[T any](earlier, later *event.Series[T], markOf func(*T) mark) bool {
	first := firstStart(later, markOf, math.MaxInt64)
	rest := earlier.From(func(e *T) bool { return markOf(e).start >= first })
	var room [2][maxShared]mark
	a, b := appendMarks(room[0][:0], &rest, markOf), appendMarks(room[1][:0], later, markOf)
	for i := range maxCut + 1 {
		for j := range maxCut + 1 {
			if n := min(len(a)-i, len(b)-j); n >= min(minShared, len(b)) && slices.Equal(a[i:][:n], b[j:][:n]) {
				return true
			}
		}
	}
	return false
}

// appendMarks fills the slice to its capacity.
func appendMarks[T any](marks []mark, series *event.Series[T], markOf func(*T) mark) []mark {
	for e := range series.All() {
		if len(marks) == cap(marks) {
			break
		}
		marks = append(marks, markOf(e))
	}
	return marks
}

// Merge takes over what a copy has beyond this log's end. Totals cannot be
// taken apart, so those of the log with more pauses stand for both.
func (l *Log) Merge(later *Log) {
	if later.Pauses.Len() > l.Pauses.Len() {
		l.totals = later.totals
	}
	later.totals = totals{}
	later.Pauses, later.Cycles = beyond(&l.Pauses, &later.Pauses, pauseMark), beyond(&l.Cycles, &later.Cycles, cycleMark)
	later.Stalls = beyond(&l.Stalls, &later.Stalls, stallMark)
	later.Safepoints, later.Rows = beyond(&l.Safepoints, &later.Safepoints, safepointMark), beyond(&l.Rows, &later.Rows, safepointMark)
	if later.Pauses.Len()+later.Cycles.Len() == 0 {
		later.Losses, later.OutOfMemory, later.longest = nil, nil, nil
		clear(later.failures[:])
	}
	l.Extend(later)
}

func beyond[T any](earlier, later *event.Series[T], markOf func(*T) mark) event.Series[T] {
	last := time.Duration(-1)
	for e := range earlier.All() {
		last = markOf(e).start
	}
	return later.From(func(e *T) bool { return markOf(e).start > last })
}
