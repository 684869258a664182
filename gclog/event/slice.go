package event

import "sort"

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
