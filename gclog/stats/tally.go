package stats

import (
	"cmp"
	"slices"
	"time"

	"github.com/jvmadvise/jvmadvise/gclog/event"
)

// A Moment is when and where one event was logged, and how long it took.
type Moment struct {
	Start, Duration time.Duration
	Place           event.Place
}

// A Tally sums up the lengths of some events.
type Tally struct {
	Count          int
	Total          time.Duration
	First, Longest Moment
	// LastStart is when the last of them began.
	LastStart time.Duration
}

func (t *Tally) add(m Moment) {
	if t.Count == 0 {
		t.First, t.Longest = m, m
	} else if m.Duration > t.Longest.Duration {
		t.Longest = m
	}
	t.Count++
	t.Total += m.Duration
	t.LastStart = m.Start
}

// Mean returns the mean length. It is unknown for events logged without one.
func (t *Tally) Mean() (time.Duration, bool) {
	return t.Total / time.Duration(max(t.Count, 1)), t.Total > 0
}

// Interval returns the mean time from the start of one event to the next.
func (t *Tally) Interval() (time.Duration, bool) {
	span := t.LastStart - t.First.Start
	return span / time.Duration(max(t.Count-1, 1)), span > 0
}

// A Named is the tally of the events with one cause or operation.
type Named struct {
	Name string
	Tally
}

// byLabel tallies events by a label. Labels are small numbers.
type byLabel []Tally

func (b *byLabel) add(label event.Label, m Moment) {
	if missing := int(label) + 1 - len(*b); missing > 0 {
		*b = append(*b, make([]Tally, missing)...)
	}
	(*b)[label].add(m)
}

// named lists the tallies that have a name, the largest total first.
func (b byLabel) named() []Named {
	var all []Named
	for label, tally := range b {
		if label != 0 && tally.Count > 0 {
			all = append(all, Named{event.Label(label).String(), tally})
		}
	}
	slices.SortFunc(all, func(a, b Named) int {
		return cmp.Or(cmp.Compare(b.Total, a.Total), cmp.Compare(a.Name, b.Name))
	})
	return all
}
