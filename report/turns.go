package report

import (
	"cmp"
	"slices"
)

// TakeTurns cuts a list, best first, to so many items, and keeps their order.
// Within a severity the kinds take turns, so that one with thousands of items
// does not crowd out the others.
func TakeTurns[T any](items []T, most int, grade func(T) (severity Severity, kind string)) []T {
	if len(items) <= most {
		return items
	}
	type place struct {
		severity    Severity
		turn, index int
	}
	places, turns := make([]place, len(items)), map[string]int{}
	for i, item := range items {
		severity, kind := grade(item)
		turns[kind]++
		places[i] = place{severity, turns[kind], i}
	}
	slices.SortStableFunc(places, func(a, b place) int {
		return cmp.Or(cmp.Compare(b.severity, a.severity), cmp.Compare(a.turn, b.turn))
	})
	slices.SortFunc(places[:most], func(a, b place) int { return cmp.Compare(a.index, b.index) })
	kept := make([]T, most)
	for i := range kept {
		kept[i] = items[places[i].index]
	}
	return kept
}
