package report

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/jvmadvise/jvmadvise/units"
)

// RunName tells a run from the others: its file and its pod, and its number if it shares those.
func (r *Report) RunName(run int) string {
	files := r.Runs[run].Files
	if len(files) == 0 {
		return "--jvm-options"
	}
	name := files[0]
	if len(files) > 1 {
		name += fmt.Sprintf(" +%d", len(files)-1)
	}
	if stream := r.Runs[run].Stream; stream != "" {
		name += " (" + strings.ReplaceAll(stream, "/", ":") + ")"
	}
	for i := range r.Runs {
		if other := &r.Runs[i]; i != run && other.Stream == r.Runs[run].Stream && slices.Contains(other.Files, files[0]) {
			return fmt.Sprintf("%s #%d", name, run+1)
		}
	}
	return name
}

// RunColumns heads the cells that RunRow gives.
var RunColumns = []string{"run", "GC", "length", "pauses", "p99", "max", "paused", "full"}

// RunRow is a run's line in a table of runs.
func (r *Report) RunRow(index int) []string {
	run := r.Runs[index]
	count := "%s"
	if run.LowerBounds {
		count = "%s+"
	}
	row := []string{
		r.RunName(index),
		phrase(run.Collector, "%s", func(name string) string { return name }),
		phrase(run.DurationMS, "%s", Milliseconds),
		phrase(run.Pauses.Count, count, units.Count[int]),
		phrase(run.Pauses.P99MS, "%s", Milliseconds),
		phrase(run.Pauses.MaxMS, "%s", Milliseconds),
		phrase(run.Pauses.Share, "%s", units.Percent),
		phrase(run.FullGCs, "%s", units.Count[int]),
	}
	for i := range row {
		row[i] = cmp.Or(row[i], "-")
	}
	return row
}

// RunRows lists each RunRow, without the folders that all their names start with.
func (r *Report) RunRows() [][]string {
	var rows [][]string
	var shared string
	for i := range r.Runs {
		row := r.RunRow(i)
		if rows = append(rows, row); i == 0 {
			shared = row[0]
		}
		for shared != "" && (!strings.HasPrefix(row[0], shared) || !strings.HasSuffix(filepath.ToSlash(shared), "/")) {
			shared = shared[:len(shared)-1]
		}
	}
	for _, row := range rows {
		row[0] = row[0][len(shared):]
	}
	return rows
}
