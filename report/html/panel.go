package html

import (
	"fmt"
	"slices"

	"github.com/jvmadvise/jvmadvise/report"
	"github.com/jvmadvise/jvmadvise/units"
)

// A panel is one process: its figures, charts and tables.
type panel struct {
	report.Timeline
	Index int
	// Description is empty for an only panel, which the top of the page describes.
	Name, Description string
	// Cells are its row in the table of runs, after the name.
	Cells []string
	// Figures have an empty value where it is unknown.
	Figures, Remarks []entry
	Tables           []table
	Marks            []*finding
	profileFiles     []string
}

func panelsOf(r *report.Report, findings findingList) []panel {
	var panels []panel
	rows := r.RunRows()
	for i, timeline := range r.Drawings.Timelines {
		p := panel{Timeline: timeline, Index: i}
		if p.Run != nil {
			p.addRun(r.Runs[*p.Run], rows[*p.Run])
		}
		if p.Profile != nil {
			p.addProfile(&r.Profiles[*p.Profile])
		}
		p.Tables = slices.DeleteFunc(p.Tables, func(t table) bool { return len(t.all) == 0 })
		p.Remarks = slices.DeleteFunc(p.Remarks, func(e entry) bool { return e.Value == "" })
		p.mark(findings)
		if len(r.Drawings.Timelines) == 1 {
			p.Description = ""
		}
		panels = append(panels, p)
	}
	return panels
}

func (p *panel) addRun(run report.Run, row []string) {
	p.Name, p.Cells, p.Description, p.Figures = row[0], row[1:], list(run.Describe()), figuresOf(run)
	p.Tables = []table{
		{"Pauses by cause", run.Pauses.ByCause},
		{"Concurrent cycles by cause", p.CyclesByCause},
		{"Pause phases", p.Phases},
		{"Concurrent phases", p.ConcurrentPhases},
		{"Safepoints by operation", run.Safepoints.ByOperation},
	}
}

func (p *panel) addProfile(profile *report.Profile) {
	if p.Run == nil {
		p.Name, p.Description = profile.Name(), list(profile.Describe())
		p.Cells = slices.Repeat([]string{"-"}, len(report.RunColumns)-1)
	}
	p.Remarks = []entry{{"hiccups", list(profile.DescribeHiccups())}, {"in step", list(profile.DescribeTogether())}}
	if p.Guessed {
		p.Remarks = append(p.Remarks, entry{"clocks", "nothing ties " + profile.Name() + " to the log's time, so they are drawn as if they began together"})
	}
	p.profileFiles = profile.Files
}

func figuresOf(run report.Run) []entry {
	count, live := units.Count[int], "live set"
	if run.LowerBounds {
		count = func(n int) string { return units.Count(n) + "+" }
	}
	if run.Heap.LiveIsBound() {
		live = "live set, at most"
	}
	perSecond := func(bytes int64) string { return units.Size(bytes) + "/s" }
	always := []entry{
		figure("pauses", run.Pauses.Count, count),
		figure("median", run.Pauses.P50MS, report.Milliseconds),
		figure("p99", run.Pauses.P99MS, report.Milliseconds),
		figure("longest", run.Pauses.MaxMS, report.Milliseconds),
		figure("time paused", run.Pauses.Share, units.Percent),
		figure("full GCs", run.FullGCs, count),
	}
	return append(always, slices.DeleteFunc([]entry{
		figure("allocation stalls", run.AllocationStalls, count),
		figure(live, run.Heap.LiveBytes, units.Size),
		figure("allocated", run.Heap.AllocationBytesPerSecond, perSecond),
		figure("promoted", run.Heap.PromotionBytesPerSecond, perSecond),
	}, func(e entry) bool { return e.Value == "" || e.Value == "0" })...)
}

func figure[T int | int64 | float64](name string, value *T, show func(T) string) entry {
	if value == nil {
		return entry{Name: name}
	}
	return entry{name, show(*value)}
}

// shows reports whether a finding is about what the panel draws.
func (p *panel) shows(f report.Finding) bool {
	ofRun := p.Run != nil && f.Run != nil && *f.Run == *p.Run
	return len(p.Charts) > 0 && (ofRun || slices.Contains(p.profileFiles, f.Location.File))
}

// mark links the charts and their findings. One in code needs a moment to be shown at.
func (p *panel) mark(findings findingList) {
	for _, f := range findings.all {
		at, id := f.Location.TimeMS, fmt.Sprintf("charts-%d", p.Index)
		switch {
		case !p.shows(f.Finding):
		case at != nil && p.From <= *at && *at <= p.To:
			p.Marks = append(p.Marks, f)
			f.Drawn = append(f.Drawn, anchor{id, "Show on the timeline"})
		case f.Location.Class == "":
			f.Drawn = append(f.Drawn, anchor{id, "Show the charts"})
		}
	}
}

// Thinned reports whether any series leaves points out.
func (p panel) Thinned() bool {
	return slices.ContainsFunc(p.Charts, func(c report.Chart) bool {
		return slices.ContainsFunc(c.Series, func(s report.Series) bool { return s.Thinned })
	})
}
