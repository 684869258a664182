package report

import (
	"cmp"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/jvmadvise/jvmadvise/units"
)

// RunNames tells the runs from each other: by file and pod, and by number where they share those.
// The folders that all of them lie in are left out.
func (r *Report) RunNames() []string {
	type source struct{ file, stream string }
	runsOf := map[source]int{}
	for i := range r.Runs {
		for _, file := range r.Runs[i].Files {
			runsOf[source{file, r.Runs[i].Stream}]++
		}
	}
	names := make([]string, len(r.Runs))
	for i := range r.Runs {
		run := &r.Runs[i]
		if names[i] = run.name(); len(run.Files) > 0 && runsOf[source{run.Files[0], run.Stream}] > 1 {
			names[i] += fmt.Sprintf(" #%d", i+1)
		}
	}
	return withoutSharedFolder(names)
}

func withoutSharedFolder(names []string) []string {
	var shared string
	for i, name := range names {
		if i == 0 {
			shared = name
		}
		for shared != "" && (!strings.HasPrefix(name, shared) || !strings.HasSuffix(filepath.ToSlash(shared), "/")) {
			shared = shared[:len(shared)-1]
		}
	}
	for i := range names {
		names[i] = names[i][len(shared):]
	}
	return names
}

func (r *Run) name() string {
	if len(r.Files) == 0 {
		return "--jvm-options"
	}
	name := r.Files[0]
	if len(r.Files) > 1 {
		name += fmt.Sprintf(" +%d", len(r.Files)-1)
	}
	if r.Stream != "" {
		name += " (" + strings.ReplaceAll(r.Stream, "/", ":") + ")"
	}
	return name
}

// RunColumns heads the cells that RunRows gives.
var RunColumns = []string{"run", "GC", "length", "pauses", "p99", "max", "paused", "full"}

func runRow(name string, run *Run) []string {
	count := "%s"
	if run.LowerBounds {
		count = "%s+"
	}
	row := []string{
		name,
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

// RunRows is a table of the runs.
func (r *Report) RunRows() [][]string {
	var rows [][]string
	for i, name := range r.RunNames() {
		rows = append(rows, runRow(name, &r.Runs[i]))
	}
	return rows
}
