package profile

import (
	"cmp"
	"slices"
	"time"

	"github.com/jvmadvise/jvmadvise/gclog/event"
	"github.com/jvmadvise/jvmadvise/profile/model"
)

// Complete adds to the bound run what only the profile knows.
func (b Binding) Complete(p *model.Profile) {
	log, jvm := b.Run, &b.Run.JVM
	jvm.JDK = cmp.Or(jvm.JDK, p.Process.JDK)
	// JDK 8's log mixes the options given with those that the JVM chose.
	if p.Process.Options != nil {
		jvm.Options = p.Process.Options
	}
	if log.Origin.IsZero() && b.Synchronized {
		log.Origin = p.Origin
	}
	if p.Run != nil {
		jvm.Learn(&p.Run.JVM)
		b.addEvents(p.Run)
	}
}

// addEvents takes from a recording the kinds of event that the log lacks.
func (b Binding) addEvents(recorded *event.Run) {
	log := b.Run
	// Events from a part of the run would pass for all that there were.
	missed := max(recorded.First-log.First, 0) + max(log.Last-recorded.Last, 0)
	whole := b.Synchronized && b.Offset == 0 && missed <= max((log.Last-log.First)/10, time.Second)
	model.Refile(recorded, len(log.Files))
	log.Files = slices.Concat(log.Files, recorded.Files)
	if whole && !log.Logged.Pauses && recorded.Logged.Pauses {
		log.Pauses, log.Logged.Pauses = recorded.Pauses, true
	}
	if whole && !log.Logged.Safepoints && recorded.Logged.Safepoints {
		log.Safepoints, log.Logged.Safepoints = recorded.Safepoints, true
	}
	if whole {
		log.First, log.Last = min(log.First, recorded.First), max(log.Last, recorded.Last)
	}
}
