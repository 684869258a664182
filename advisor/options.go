package advisor

import (
	"github.com/jvmadvise/jvmadvise/advisor/facts"
	"github.com/jvmadvise/jvmadvise/rules/fact"
)

var optionSubjects []*fact.Object

// optionBatches offers the JVM's options to rules, after the runs are prepared.
func (a *Analysis) optionBatches() []facts.Batch { return nil }
