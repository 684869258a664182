package profile_test

import (
	"bytes"
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/jvmadvise/jvmadvise/profile"
	"github.com/jvmadvise/jvmadvise/profile/internal/fixture"
	"github.com/jvmadvise/jvmadvise/profile/model"
)

func Example() {
	content := fixture.Bytes("traps.jfr.gz")
	kind, _ := profile.Detect(content)
	p, _, _ := profile.Read("app.jfr", kind, bytes.NewReader(content))
	fmt.Println(kind, "of JDK", p.Process.JDK)
	// Output: flight recording of JDK 17
}

var kinds = map[string]profile.Kind{
	".jfr": profile.Recording, ".xml": profile.CompilationLog, ".txt": profile.PrintCompilation, ".collapsed": profile.CollapsedStacks,
	".perf": profile.PerfScript, ".map": profile.PerfMap, ".hlog": profile.HiccupLog, ".stat": profile.Counters,
}

func fixtures(t testing.TB) map[string]profile.Kind {
	entries, err := os.ReadDir("testdata")
	if err != nil {
		t.Fatal(err)
	}
	all := map[string]profile.Kind{}
	for _, entry := range entries {
		if plain := strings.TrimSuffix(entry.Name(), ".gz"); !entry.IsDir() {
			all[entry.Name()] = kinds[plain[strings.LastIndexByte(plain, '.'):]]
		}
	}
	return all
}

// TestDetect also requires that no GC log, jar or script among the fixtures is claimed.
func TestDetect(t *testing.T) {
	for name, want := range fixtures(t) {
		content := fixture.Bytes(name)
		head := content[:min(len(content), 64<<10)]
		for _, head := range [][]byte{head, bytes.ReplaceAll(head, []byte("\n"), []byte("\r\n"))} {
			if got, _ := profile.Detect(head); got != want {
				t.Errorf("%s: got %q, want %q", name, got, want)
			}
		}
	}
}

func read(t *testing.T, name string) *model.Profile {
	t.Helper()
	content := fixture.Bytes(name)
	kind, _ := profile.Detect(content)
	p, _, err := profile.Read(name, kind, bytes.NewReader(content))
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func TestGroup(t *testing.T) {
	for _, c := range []struct{ files, want string }{
		{"cpu.collapsed steady.jfr.gz", "[[steady.jfr.gz cpu.collapsed]] 1"},
		{"cpu.collapsed allocation.collapsed table.stat.gz", "[[cpu.collapsed allocation.collapsed table.stat.gz]] 0"},
		{"dispatch.xml.gz dispatch.jfr.gz", "[[dispatch.xml.gz] [dispatch.jfr.gz]] 0"},
		{"traps.jfr.gz steady.jfr.gz cpu.collapsed", "[[traps.jfr.gz] [steady.jfr.gz] [cpu.collapsed]] 0"},
		{"steady.jfr.gz stopped.hlog.gz", "[[steady.jfr.gz] [stopped.hlog.gz]] 0"},
	} {
		var parts []*model.Profile
		for name := range strings.FieldsSeq(c.files) {
			parts = append(parts, read(t, name))
		}
		groups, diagnostics := profile.Group(parts)
		var files [][]string
		for _, group := range groups {
			files = append(files, group.Files)
		}
		if got := fmt.Sprint(files, len(diagnostics)); got != c.want {
			t.Errorf("%s: got %s, want %s", c.files, got, c.want)
		}
	}
}

func TestTwoDumpsCountOnce(t *testing.T) {
	one := read(t, "traps.jfr.gz")
	groups, _ := profile.Group([]*model.Profile{read(t, "traps.jfr.gz"), read(t, "traps.jfr.gz")})
	figures := func(p *model.Profile) string {
		return fmt.Sprint(p.Samples[model.CPU].Count(), len(p.JIT.Deoptimizations), p.Run.Pauses.Len(), len(p.Intervals(model.JVMLoad)))
	}
	if len(groups) != 1 || figures(groups[0]) != figures(one) {
		t.Errorf("got %d profiles with %s, want one with %s", len(groups), figures(groups[0]), figures(one))
	}
}

func TestHiccupsMoveToTheProcessClock(t *testing.T) {
	recording, hiccups := read(t, "steady.jfr.gz"), read(t, "stopped.hlog.gz")
	hiccups.Origin = recording.Origin.Add(time.Second)
	want := hiccups.Hiccups.Intervals[0].Start + time.Second
	if groups, _ := profile.Group([]*model.Profile{hiccups, recording}); len(groups) != 1 || groups[0].Hiccups.Intervals[0].Start != want {
		t.Errorf("got %d profiles, the first with hiccups from %v; want one, from %v", len(groups), groups[0].Hiccups.Intervals[0].Start, want)
	}
}

// FuzzRead gives any text to every reader of text; package jfr has a target of its own.
func FuzzRead(f *testing.F) {
	for name, kind := range fixtures(f) {
		if content := fixture.Bytes(name); kind != "" && kind != profile.Recording {
			f.Add(content[:min(len(content), 2000)])
			f.Add(content[max(len(content)-4000, 0):])
		}
	}
	f.Fuzz(func(_ *testing.T, content []byte) {
		profile.Detect(content)
		for _, kind := range kinds {
			_, _, _ = profile.Read("input", kind, bytes.NewReader(content))
		}
	})
}
