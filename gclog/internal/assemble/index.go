package assemble

import (
	"iter"
	"slices"
	"time"

	"github.com/jvmadvise/jvmadvise/gclog/event"
)

// An Index finds the logs that another may be a copy of, so that thousands need
// not be compared in pairs. Each log has an owner, which is what the index gives back.
type Index[Owner any] struct {
	// holders has a key for each event that a log opens with, and latest is the last of those.
	holders map[mark][]Owner
	latest  time.Duration
}

// NewIndex returns an empty index that can be asked about the given logs.
func NewIndex[Owner any](logs []*Log) *Index[Owner] {
	index := &Index[Owner]{holders: map[mark][]Owner{}}
	for _, l := range logs {
		for _, m := range l.opening() {
			index.holders[m], index.latest = nil, max(index.latest, m.start)
		}
	}
	return index
}

// Add makes a log's events known.
func (x *Index[Owner]) Add(l *Log, owner Owner) {
	hold(x, &l.Pauses, pauseMark, owner)
	hold(x, &l.Cycles, cycleMark, owner)
	hold(x, &l.Safepoints, safepointMark, owner)
}

func hold[T, Owner any](x *Index[Owner], series *event.Series[T], markOf func(*T) mark, owner Owner) {
	for e := range series.All() {
		m := markOf(e)
		if m.start > x.latest {
			return
		}
		if holders, wanted := x.holders[m]; wanted {
			x.holders[m] = append(holders, owner)
		}
	}
}

// Candidates yields the owners of the logs that have an event that this one opens with.
func (x *Index[Owner]) Candidates(l *Log) iter.Seq[Owner] {
	return func(yield func(Owner) bool) {
		for _, m := range l.opening() {
			if slices.ContainsFunc(x.holders[m], func(owner Owner) bool { return !yield(owner) }) {
				return
			}
		}
	}
}

// opening returns the events of which a log shares at least one with any that it [Log.Overlaps].
func (l *Log) opening() []mark {
	marks := make([]mark, 0, maxCut+1)
	switch {
	case l.Pauses.Len() > 0:
		return appendMarks(marks, &l.Pauses, pauseMark)
	case l.Cycles.Len() > 0:
		return appendMarks(marks, &l.Cycles, cycleMark)
	}
	return appendMarks(marks, &l.Safepoints, safepointMark)
}
