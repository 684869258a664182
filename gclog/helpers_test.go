package gclog

import (
	"compress/gzip"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/jvmadvise/jvmadvise/gclog/event"
)

func source(name, text string) Source {
	return Source{name, func() (io.ReadCloser, error) { return io.NopCloser(strings.NewReader(text)), nil }}
}

func readSources(t testing.TB, sources ...Source) Result {
	t.Helper()
	result, err := Read(t.Context(), sources)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

// onlyRun reads a log that must be one run.
func onlyRun(t testing.TB, sources ...Source) *event.Run {
	t.Helper()
	result := readSources(t, sources...)
	if len(result.Runs) != 1 || len(result.Refused) > 0 {
		t.Fatalf("got %d runs and the refusals %v, want one run", len(result.Runs), result.Refused)
	}
	return result.Runs[0]
}

// recordings returns the names of the logs in a folder that record.sh filled.
func recordings(t testing.TB, folder string) []string {
	t.Helper()
	paths, err := filepath.Glob(filepath.Join(folder, "*.log.gz"))
	if err != nil || len(paths) == 0 {
		t.Fatalf("no recordings in %s: %v", folder, err)
	}
	for i, path := range paths {
		paths[i] = strings.TrimSuffix(filepath.Base(path), ".log.gz")
	}
	return paths
}

const recordedFolder = "testdata/recorded"

func recording(t testing.TB, folder, name string) string {
	t.Helper()
	file, err := os.Open(filepath.Join(folder, name+".log.gz"))
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	unzipped, err := gzip.NewReader(file)
	if err != nil {
		t.Fatal(err)
	}
	text, err := io.ReadAll(unzipped)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func recorded(t testing.TB, name string) string {
	t.Helper()
	return recording(t, recordedFolder, name)
}

func count[T any](series *event.Series[T], is func(*T) bool) (n int) {
	for e := range series.All() {
		if is(e) {
			n++
		}
	}
	return n
}

func flagged(flag event.Flags) func(*event.Pause) bool {
	return func(p *event.Pause) bool { return p.Flags&flag != 0 }
}

func ofKind(kinds ...event.Kind) func(*event.Pause) bool {
	return func(p *event.Pause) bool { return slices.Contains(kinds, p.Kind) }
}

// outline describes a run's pauses and cycles in a line each.
func outline(run *event.Run) []string {
	var lines []string
	for p := range run.Pauses.All() {
		words := []string{p.Start.String(), p.Kind.String(), p.Duration.String()}
		if p.Cause != 0 {
			words = append(words, "("+p.Cause.String()+")")
		}
		for i, name := range []string{"concurrent-mode-failure", "promotion-failure", "evacuation-failure", "starts-cycle"} {
			if p.Flags&(1<<i) != 0 {
				words = append(words, name)
			}
		}
		lines = append(lines, strings.Join(words, " "))
	}
	for c := range run.Cycles.All() {
		line := fmt.Sprintf("%v cycle %v", c.Start, c.Duration)
		if c.Aborted {
			line += " aborted"
		}
		lines = append(lines, line)
	}
	if run.Unread > 0 {
		lines = append(lines, fmt.Sprint(run.Unread, " unread"))
	}
	return lines
}
