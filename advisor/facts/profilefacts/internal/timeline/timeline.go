// Package timeline lays a profile beside its run in time. It explains hiccups
// by the run's pauses and safepoints, and finds the series that move together.
//
// A hiccup log without a clock in common with the run is lined up by the
// longest pauses. If those do not show in it, no hiccup is explained.
package timeline

import (
	"time"

	"github.com/jvmadvise/jvmadvise/profile"
	"github.com/jvmadvise/jvmadvise/profile/model"
	"github.com/jvmadvise/jvmadvise/report"
	"github.com/jvmadvise/jvmadvise/units"
)

// A Timeline is one profile on the clock of its run.
type Timeline struct {
	// Binding has the offset at which the two line up.
	Binding   profile.Binding
	profile   *model.Profile
	alignment alignment
}

// New lines a profile up with the run that it is bound to, if any.
func New(p *model.Profile, b profile.Binding) *Timeline {
	aligned := align(p.Hiccups.Intervals, b)
	b.Offset = aligned.offset
	return &Timeline{b, p, aligned}
}

// Aligned reports whether the hiccups can be held against the run.
func (t *Timeline) Aligned() bool { return t.alignment.holds }

// OnRunClock turns a time of the profile into milliseconds of the run.
func (t *Timeline) OnRunClock(at time.Duration) float64 {
	return units.Milliseconds(at + t.Binding.Offset)
}

// Series returns all that was measured over time, in equal steps.
func (t *Timeline) Series() []report.TimeSeries { return t.evenGrid().allSeries() }
