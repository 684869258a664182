package event

import (
	"iter"
	"slices"
	"sort"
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

// From returns the events from the first for which reached is true; it must
// be true for all later ones too. The events are shared, not copied.
func (s *Series[T]) From(reached func(*T) bool) Series[T] {
	return s.cut(func(segment []T) []T { return segment[firstOf(segment, reached):] })
}

// Before returns the events that From leaves out.
func (s *Series[T]) Before(reached func(*T) bool) Series[T] {
	return s.cut(func(segment []T) []T { return segment[:firstOf(segment, reached)] })
}

func (s *Series[T]) cut(keep func([]T) []T) Series[T] {
	var part Series[T]
	for _, segment := range s.segments {
		if kept := keep(segment); len(kept) > 0 {
			part.segments = append(part.segments, kept[:len(kept):len(kept)])
			part.length += len(kept)
		}
	}
	return part
}

func firstOf[T any](segment []T, reached func(*T) bool) int {
	return sort.Search(len(segment), func(i int) bool { return reached(&segment[i]) })
}
