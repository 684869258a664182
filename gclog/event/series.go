package event

import "iter"

const maxSegment = 4096

// A Series is a sequence of events, held in segments so that it grows and
// merges without copying. The zero value is empty.
type Series[T any] struct {
	segments [][]T
	length   int
}

// Append adds an event and returns the stored one, which never moves.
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
