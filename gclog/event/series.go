package event

import (
	"iter"
	"slices"
)

const maxSegment = 4096

// A Series is a sequence of events, held in segments so that it grows and
// merges without copying. The zero value is empty.
type Series[T any] struct {
	segments [][]T
	length   int
}

// Append adds an event and returns the stored one, which only Sort moves.
func (s *Series[T]) Append(event T) *T {
	last := len(s.segments) - 1
	if last < 0 || len(s.segments[last]) == cap(s.segments[last]) {
		s.segments = append(s.segments, make([]T, 0, min(max(s.length, 16), maxSegment)))
		last++
	}
	s.segments[last] = append(s.segments[last], event)
	s.length++
	return &s.segments[last][len(s.segments[last])-1]
}

// Extend takes over the events of a later series, which must not be used again.
func (s *Series[T]) Extend(later Series[T]) {
	s.segments = append(s.segments, later.segments...)
	s.length += later.length
}

// Len returns the number of events.
func (s *Series[T]) Len() int { return s.length }

// All yields the events in order.
func (s *Series[T]) All() iter.Seq[*T] {
	return func(yield func(*T) bool) {
		for _, segment := range s.segments {
			for i := range segment {
				if !yield(&segment[i]) {
					return
				}
			}
		}
	}
}

// Sort orders the events, and keeps equal ones as they are. It moves them
// only if they are out of order.
func (s *Series[T]) Sort(compare func(a, b *T) int) {
	var previous *T
	for event := range s.All() {
		if previous != nil && compare(previous, event) > 0 {
			all := slices.Concat(s.segments...)
			slices.SortStableFunc(all, func(a, b T) int { return compare(&a, &b) })
			s.segments = [][]T{all}
			return
		}
		previous = event
	}
}
