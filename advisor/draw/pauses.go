package draw

import (
	"slices"

	"github.com/jvmadvise/jvmadvise/advisor/facts/runfacts"
	"github.com/jvmadvise/jvmadvise/gclog/event"
	"github.com/jvmadvise/jvmadvise/report"
	"github.com/jvmadvise/jvmadvise/units"
)

// Two sorts of young pause are drawn as kinds of their own.
const (
	startsCycle = event.Other + 1 + iota
	failedEvacuation
)

// pauseStyles is in the order of drawing, so the gravest kinds lie on top.
var pauseStyles = []struct {
	kind event.Kind
	report.Series
}{
	{event.Young, report.Series{Name: "young", Shape: report.Dot, Tone: report.First}},
	{startsCycle, report.Series{Name: "young, starts marking", Shape: report.Ring, Tone: report.Second}},
	{event.InitialMark, report.Series{Name: "mark start", Shape: report.Ring, Tone: report.Second}},
	{event.Remark, report.Series{Name: "remark", Shape: report.Diamond, Tone: report.Third}},
	{event.Cleanup, report.Series{Name: "cleanup", Shape: report.Plus, Tone: report.Faint}},
	{event.Other, report.Series{Name: "other", Shape: report.Plus, Tone: report.First}},
	{event.Mixed, report.Series{Name: "mixed", Shape: report.Square, Tone: report.Second}},
	{event.Degenerated, report.Series{Name: "degenerated", Shape: report.Square, Tone: report.Caution}},
	{failedEvacuation, report.Series{Name: "evacuation failed", Shape: report.Cross, Tone: report.Caution}},
	{event.Full, report.Series{Name: "full", Shape: report.Triangle, Tone: report.Alarm}},
}

func drawnKind(p *event.Pause) event.Kind {
	switch {
	case p.Kind != event.Full && p.Flags&(event.PromotionFailure|event.EvacuationFailure) != 0:
		return failedEvacuation
	case p.Kind == event.Young && p.Flags&event.StartsCycle != 0:
		return startsCycle
	}
	return p.Kind
}

func pauseChart(r *runfacts.Run, g grid) report.Chart {
	run := r.Stats.Run
	byKind, i := slices.Repeat([]thinner{{grid: g}}, len(pauseStyles)), 0
	for p := range run.Pauses.All() {
		byKind[drawnKind(p)].add(mark{g.x(i, p.Start), units.Milliseconds(p.Duration), p.Place, p.Cause})
		i++
	}
	var series []report.Series
	for _, style := range pauseStyles {
		style.Main = true
		series = append(series, byKind[style.kind].series(style.Series, run.Files))
	}
	c := chart("Pauses", report.InMilliseconds, series...)
	for _, o := range r.SLA {
		c.Limits = append(c.Limits, limitOf(o))
	}
	return c
}

func limitOf(o runfacts.Objective) report.Limit {
	return report.Limit{Name: "SLA " + o.Name + " " + units.Duration(o.Limit), Tone: report.Alarm, Y: units.Milliseconds(o.Limit)}
}

func stallChart(run *event.Run, g grid) report.Chart {
	allocating, relocating := thinner{grid: g}, thinner{grid: g}
	for s := range run.Stalls.All() {
		m := mark{x: units.Milliseconds(s.Start), y: units.Milliseconds(s.Duration), place: s.Place}
		if s.Relocation {
			relocating.add(m)
		} else {
			allocating.add(m)
		}
	}
	return chart("Stalled threads", report.InMilliseconds,
		relocating.series(report.Series{Name: "on relocation", Shape: report.Ring, Tone: report.Third, Main: true}, run.Files),
		allocating.series(report.Series{Name: "on allocation", Shape: report.Plus, Tone: report.Alarm, Main: true}, run.Files))
}

func cycleChart(run *event.Run, g grid) report.Chart {
	minor, whole, aborted := thinner{grid: g}, thinner{grid: g}, thinner{grid: g}
	for c := range run.Cycles.All() {
		into := &whole
		switch {
		case c.Duration == 0:
			// The log gives only its end.
			continue
		case c.Aborted:
			into = &aborted
		case c.YoungOnly:
			into = &minor
		}
		into.add(mark{units.Milliseconds(c.Start), units.Milliseconds(c.Duration), c.Place, c.Cause})
	}
	return chart("Concurrent cycles", report.InMilliseconds,
		minor.series(report.Series{Name: "young", Shape: report.Dot, Tone: report.First, Main: true}, run.Files),
		whole.series(report.Series{Name: "whole heap", Shape: report.Square, Tone: report.Second, Main: true}, run.Files),
		aborted.series(report.Series{Name: "cut short", Shape: report.Cross, Tone: report.Caution}, run.Files))
}

func safepointChart(run *event.Run, g grid) report.Chart {
	stopped, reach, i := thinner{grid: g}, thinner{grid: g}, 0
	for s := range run.Safepoints.All() {
		m := mark{g.x(i, s.Start), units.Milliseconds(s.Stopped.Duration()), s.Place, s.Operation}
		stopped.add(m)
		if m.y = units.Milliseconds(s.Reach.Duration()); s.Reach.Known() {
			reach.add(m)
		}
		i++
	}
	return chart("Safepoints", report.InMilliseconds,
		stopped.series(report.Series{Name: "whole stop", Shape: report.Dot, Tone: report.First, Main: true}, run.Files),
		reach.series(report.Series{Name: "time to reach", Shape: report.Plus, Tone: report.Caution}, run.Files))
}
