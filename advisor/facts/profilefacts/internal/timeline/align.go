package timeline

import (
	"cmp"
	"slices"
	"sort"
	"time"

	"github.com/jvmadvise/jvmadvise/gclog/event"
	"github.com/jvmadvise/jvmadvise/profile"
	"github.com/jvmadvise/jvmadvise/profile/model"
)

// An alignment says how a hiccup log's clock lies against its run's.
type alignment struct {
	// holds is false when they cannot be compared.
	holds bool
	// offset turns a time of the hiccup log into one of the run, give or take slack.
	offset, slack time.Duration
}

const (
	// clockStep is how closely two clocks of one JVM agree.
	clockStep = 20 * time.Millisecond
	// latestStart is the uptime by which the JVM is up, from when a hiccup log counts.
	latestStart = 600 * time.Millisecond
)

// align finds the offsets at which the run's longest pauses show as hiccups.
// Dates leave only one to check; without them, it tries all up to latestStart.
func align(hiccups []model.Hiccup, b profile.Binding) alignment {
	if len(hiccups) == 0 || b.Run == nil || b.Run.Clock == event.Untimed {
		return alignment{offset: b.Offset}
	}
	latest := b.Offset
	if !b.Synchronized {
		latest += latestStart
	}
	last := hiccups[len(hiccups)-1]
	probes := longestPauses(b.Run, hiccups[0].Start+latest, last.Start+last.Duration+b.Offset)
	most, from, to := -1, b.Offset, b.Offset
	for offset := b.Offset; offset <= latest; offset += clockStep {
		if shown := countShown(probes, hiccups, offset); shown > most {
			most, from, to = shown, offset, offset
		} else if shown == most {
			to = offset
		}
	}
	if 2*most < len(probes) {
		return alignment{offset: b.Offset}
	}
	return alignment{holds: true, offset: (from + to) / 2, slack: (to-from)/2 + clockStep}
}

// longestPauses returns the few longest in a stretch of time that are sure to cause a large hiccup.
func longestPauses(run *event.Run, from, to time.Duration) (longest []*event.Pause) {
	const few = 10
	for pause := range run.Pauses.All() {
		if pause.Duration >= LargeHiccup && from < pause.Start && pause.Start+pause.Duration < to {
			longest = append(longest, pause)
		}
	}
	slices.SortStableFunc(longest, func(a, b *event.Pause) int { return cmp.Compare(b.Duration, a.Duration) })
	return longest[:min(len(longest), few)]
}

func countShown(pauses []*event.Pause, hiccups []model.Hiccup, offset time.Duration) (shown int) {
	for _, pause := range pauses {
		end := pause.Start + pause.Duration - offset
		from := sort.Search(len(hiccups), func(i int) bool { return hiccups[i].Start+hiccups[i].Duration >= end-clockStep })
		to := sort.Search(len(hiccups), func(i int) bool { return hiccups[i].Start > end+clockStep })
		if from < to && slices.ContainsFunc(hiccups[from:to], func(h model.Hiccup) bool { return h.Longest >= pause.Duration/2 }) {
			shown++
		}
	}
	return shown
}
