package profile

import (
	"cmp"
	"slices"
	"time"

	"github.com/jvmadvise/jvmadvise/diag"
	"github.com/jvmadvise/jvmadvise/gclog/event"
	"github.com/jvmadvise/jvmadvise/profile/model"
)

// sameStart is how far apart two inputs may put the start of one JVM.
const sameStart = 2 * time.Second

// Group merges the profiles of each JVM process into one, in the order given.
//
// Recordings and compilation logs name their process. A hiccup log goes with
// the process that it overlaps. Evidence that has neither a process nor a date
// goes with the only process there is, or else makes one profile of its own.
func Group(parts []*model.Profile) ([]*model.Profile, []diag.Diagnostic) {
	order := map[*model.Profile]int{}
	for i, part := range parts {
		order[part] = i
	}
	// Those that say most about their process found the groups, earliest first.
	parts = slices.Clone(parts)
	slices.SortStableFunc(parts, func(a, b *model.Profile) int {
		return cmp.Or(cmp.Compare(identification(b), identification(a)), a.Origin.Add(a.First).Compare(b.Origin.Add(b.First)))
	})
	var (
		groups      []*model.Profile
		diagnostics []diag.Diagnostic
	)
	for _, part := range parts {
		group := groupFor(part, groups)
		if group == nil {
			groups = append(groups, part)
			continue
		}
		if !part.Origin.IsZero() && !group.Origin.IsZero() && part.Clock != event.Uptime {
			part.Shift(part.Origin.Sub(group.Origin))
		}
		if group.Clock == event.Untimed || group.Origin.IsZero() && part.Clock == event.Uptime {
			group.Clock = part.Clock
		}
		order[group] = min(order[group], order[part])
		if group.Absorb(part) {
			diagnostics = append(diagnostics, diag.Diagnostic{File: part.Files[0],
				Message: "it measures the same as " + group.Files[0] + "; only the fuller of the two is used for that"})
		}
	}
	slices.SortStableFunc(groups, func(a, b *model.Profile) int { return cmp.Compare(order[a], order[b]) })
	return groups, diagnostics
}

// identification ranks how well a profile tells which process it is of.
func identification(p *model.Profile) (rank int) {
	if !p.Origin.IsZero() {
		rank += 2
	}
	if p.Process.PID != 0 {
		rank++
	}
	return rank
}

func groupFor(part *model.Profile, groups []*model.Profile) *model.Profile {
	fitting := slices.DeleteFunc(slices.Clone(groups), func(group *model.Profile) bool { return !mayBeSame(group, part) })
	if len(fitting) > 1 && identification(part) == 0 {
		fitting = slices.DeleteFunc(fitting, func(group *model.Profile) bool { return identification(group) != 0 })
	}
	if len(fitting) == 0 {
		return nil
	}
	return slices.MinFunc(fitting, func(a, b *model.Profile) int {
		return cmp.Compare(a.Origin.Sub(part.Origin).Abs(), b.Origin.Sub(part.Origin).Abs())
	})
}

func mayBeSame(a, b *model.Profile) bool {
	switch {
	case differ(a.Process.PID, b.Process.PID) || differ(a.Process.JDK, b.Process.JDK):
		return false
	case a.Origin.IsZero() || b.Origin.IsZero():
		return true
	case a.Clock == event.Uptime && b.Clock == event.Uptime:
		return a.Origin.Sub(b.Origin).Abs() < sameStart
	case len(a.Hiccups.Intervals) > 0 && len(b.Hiccups.Intervals) > 0 && a.Process.PID == 0:
		// Only a rolled log begins where another ends.
		return b.Origin.Add(b.First).Sub(a.Origin.Add(a.Last)).Abs() < sameStart
	}
	return overlapping(a.Origin.Add(a.First), a.Origin.Add(a.Last), b.Origin.Add(b.First), b.Origin.Add(b.Last))
}

// differ reports whether two values are both known, and not the same.
func differ[T comparable](a, b T) bool {
	var unknown T
	return a != unknown && b != unknown && a != b
}

func overlapping(from, to, otherFrom, otherTo time.Time) bool {
	return from.Before(otherTo) && otherFrom.Before(to)
}
