package advisor

import (
	"github.com/jvmadvise/jvmadvise/advisor/draw"
	"github.com/jvmadvise/jvmadvise/report"
)

// drawings outlines a lone run, and charts everything if the options ask for it.
func (a *Analysis) drawings() report.Drawings {
	var d report.Drawings
	runs := a.runs.prepared
	if len(runs) == 1 {
		d.Sparks = draw.Sparks(runs[0])
	}
	if !a.options.Timeline {
		return d
	}
	for _, run := range runs {
		d.Timelines = append(d.Timelines, draw.Run(run, draw.Stretches(len(runs))))
	}
	return d
}
