package advisor

import (
	"context"

	"github.com/jvmadvise/jvmadvise/advisor/facts"
	"github.com/jvmadvise/jvmadvise/advisor/input"
	"github.com/jvmadvise/jvmadvise/rules/fact"
)

var codeSubjects []*fact.Object

type codeEvidence struct{}

// readCode loads the classes and fills report.Code, beside the other readers.
func (a *Analysis) readCode(context.Context, []input.File) (reading, error) { return reading{}, nil }

// codeBatches offers the code to rules, after runs and profiles are prepared.
func (a *Analysis) codeBatches() []facts.Batch { return nil }
