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
		if run := p.RunIndex(); run >= 0 && d.Timelines[run].Axis != report.Order && d.Timelines[run].Profile == nil {
			shared := &d.Timelines[run]
			shared.Profile, shared.Guessed = &i, !p.Binding.Synchronized && len(a.report.Profiles[i].Series) > 0
			draw.AddProfile(shared, p, &a.report.Profiles[i])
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
