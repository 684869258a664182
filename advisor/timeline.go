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
	for i, p := range a.profiles.joined {
		if run := p.RunIndex(); run >= 0 && p.Binding.Synchronized && d.Timelines[run].Profile == nil {
			d.Timelines[run].Profile = &i
			draw.AddProfile(&d.Timelines[run], p, &a.report.Profiles[i])
			continue
		}
		own := draw.Unbound(p)
		own.Profile = &i
		if draw.AddProfile(&own, p, &a.report.Profiles[i]); len(own.Charts) > 0 {
			d.Timelines = append(d.Timelines, own)
		}
	}
	return d
}
