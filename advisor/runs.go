package advisor

import (
	"context"

	"github.com/jvmadvise/jvmadvise/advisor/facts"
	"github.com/jvmadvise/jvmadvise/advisor/input"
	"github.com/jvmadvise/jvmadvise/gclog/event"
	"github.com/jvmadvise/jvmadvise/rules/fact"
)

var runSubjects []*fact.Object

type runEvidence struct {
	// events are the runs as read, before any window is applied.
	events []*event.Run
}

// readLogs reads the GC logs, beside the other readers.
func (a *Analysis) readLogs(context.Context, []input.File) (reading, error) { return reading{}, nil }

// prepareRuns derives each run's facts and figures, and the scan's JDK.
func (a *Analysis) prepareRuns() error { return nil }

func (a *Analysis) runBatches() []facts.Batch { return nil }

// planRuns makes each run's plan.
func (a *Analysis) planRuns([]proposal) {}
