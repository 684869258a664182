package advisor

import (
	"context"

	"github.com/jvmadvise/jvmadvise/advisor/facts"
	"github.com/jvmadvise/jvmadvise/advisor/input"
	"github.com/jvmadvise/jvmadvise/rules/fact"
)

var profileSubjects []*fact.Object

type profileEvidence struct{}

// splitProfiles picks out the profiles. A file can be both a profile and a log.
func splitProfiles(files []input.File) (profiles, logs []input.File, err error) {
	return nil, files, nil
}

// readProfiles reads the profiles, beside the other readers.
func (a *Analysis) readProfiles(context.Context, []input.File) (reading, error) {
	return reading{}, nil
}

// addRecordedRuns joins the runs in recordings to those in the logs.
func (a *Analysis) addRecordedRuns() {}

// prepareProfiles joins the profiles to the code and to the prepared runs.
func (a *Analysis) prepareProfiles() error { return nil }

func (a *Analysis) profileBatches() []facts.Batch { return nil }

// weigh raises or sinks a finding in code by what the profiles saw of it.
func (a *Analysis) weigh(*finding) {}
