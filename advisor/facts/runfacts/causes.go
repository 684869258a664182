package runfacts

import "github.com/jvmadvise/jvmadvise/report"

// CyclesByCause totals the concurrent cycles, if the log gives their causes and lengths.
func (r *Run) CyclesByCause() []report.Total {
	cycles := r.Stats.Cycles()
	if cycles.All.Total == 0 {
		return nil
	}
	return totals(cycles.ByCause)
}
