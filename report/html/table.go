package html

import "github.com/jvmadvise/jvmadvise/report"

// mostRows bounds a table of totals.
const mostRows = 12

// A table lists totals, the largest first.
type table struct {
	Title string
	all   []report.Total
}

func (t table) Rows() []report.Total { return t.all[:min(len(t.all), mostRows)] }

func (t table) Left() int { return len(t.all) - len(t.Rows()) }

// Bar is the length of a row's bar, from 0 to 1.
func (t table) Bar(row report.Total) float64 {
	if row.TotalMS == 0 {
		return 0
	}
	return row.TotalMS / t.all[0].TotalMS
}
