package advisor_test

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/jvmadvise/jvmadvise/advisor"
	"github.com/jvmadvise/jvmadvise/report"
)

const profileFixtures = "../profile/testdata"

// scanProfiles scans fixtures by name, and other files by their absolute paths.
func scanProfiles(t testing.TB, options advisor.Options, names ...string) *report.Report {
	t.Helper()
	var inputs []string
	for _, name := range names {
		if !filepath.IsAbs(name) {
			name = filepath.Join(profileFixtures, name)
		}
		inputs = append(inputs, name)
	}
	options.SourceRoots = []string{profileFixtures}
	r, err := advisor.Scan(t.Context(), inputs, options)
	if err != nil {
		t.Fatal(err)
	}
	if len(r.Failures) > 0 {
		t.Fatal(r.Failures)
	}
	return r
}

func findingsOf(r *report.Report, rule string) []report.Finding {
	return slices.DeleteFunc(slices.Clone(r.Findings), func(f report.Finding) bool { return f.Rule != rule })
}

// sourceLine returns the line that a finding points at.
func sourceLine(f report.Finding) string {
	for _, line := range f.Location.Excerpt {
		if line.Number == f.Location.Line {
			return line.Text
		}
	}
	return ""
}

func TestRecordingsAndLogsMakeRuns(t *testing.T) {
	for _, c := range []struct {
		files string
		want  []int // the number of files in each run
	}{
		{"allocation.jfr.gz", []int{1}},
		{"allocation.jfr.gz allocation.log.gz", []int{2}},
		{"cms.log.gz cms.jfr.gz g1.jfr.gz g1.log.gz zgc.jfr.gz zgc.log.gz", []int{2, 2, 2}},
		{"g1.log.gz steady.jfr.gz", []int{1, 1}},
		{"console-25.txt.gz", []int{1}},
		{"dispatch.xml.gz", nil},
	} {
		var got []int
		for _, run := range scanProfiles(t, advisor.Options{}, strings.Fields(c.files)...).Runs {
			if got = append(got, len(run.Files)); run.Pauses.Count == nil {
				t.Errorf("%s: %s has no pauses", c.files, run.Files)
			}
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("%s: runs have %v files, want %v", c.files, got, c.want)
		}
	}
}

func TestRecordingAloneGivesGCAdvice(t *testing.T) {
	r := scanProfiles(t, advisor.Options{HeapLimitBytes: 1 << 30}, "cms.jfr.gz")
	if plan := r.Runs[0].Plan; len(findingsOf(r, "concurrent-mode-failure")) != 1 || !plan.Complete || len(plan.Add) == 0 {
		t.Errorf("got %+v", plan)
	}
}

func TestPlantedLinesAreFound(t *testing.T) {
	for _, c := range []struct{ file, rule string }{
		{"dispatch.xml.gz", "megamorphic-call"}, {"dispatch.jfr.gz", "regex-per-call"},
		{"allocation.jfr.gz", "allocation-hot-spot"}, {"throwing.jfr.gz", "exception-storm"}, {"pinning.jfr.gz", "pinned-virtual-thread"},
		{"traps.jfr.gz", "repeated-deoptimization"}, {"traps.xml.gz", "repeated-deoptimization"}, {"initializing.xml.gz", "uninitialized-class-trap"},
	} {
		found := findingsOf(scanProfiles(t, advisor.Options{}, "planted.jar", c.file), c.rule)
		if len(found) == 0 || found[0].Confidence != report.Measured || !strings.Contains(sourceLine(found[0]), "// planted") {
			t.Errorf("%s in %s: got %+v", c.rule, c.file, found)
		}
	}
}

func TestFindingsRiseAndSink(t *testing.T) {
	describe := func(files ...string) (all []string) {
		for _, f := range findingsOf(scanProfiles(t, advisor.Options{}, append(files, "planted.jar")...), "regex-per-call") {
			all = append(all, fmt.Sprint(f.Location.Method, " ", f.Severity, " ", f.Confidence))
		}
		return all
	}
	for _, c := range []struct{ got, want []string }{
		{describe(), []string{"dormant warning likely", "busy warning likely"}},
		{describe("dispatch.jfr.gz"), []string{"busy warning measured", "dormant warning likely"}}, // too few samples to call any code cold
		{describe("cpu.collapsed"), []string{"busy warning likely", "dormant note possible"}},      // enough, but without lines
	} {
		if !slices.Equal(c.got, c.want) {
			t.Errorf("got %q, want %q", c.got, c.want)
		}
	}
}

func TestHeatDoesNotProveDispatch(t *testing.T) {
	found := findingsOf(scanProfiles(t, advisor.Options{}, "planted.jar", "dispatch.jfr.gz"), "megamorphic-call")
	if len(found) == 0 || slices.ContainsFunc(found, func(f report.Finding) bool { return f.Confidence == report.Measured }) {
		t.Errorf("got %+v", found)
	}
}

func TestAnotherBuildIsNotJoined(t *testing.T) {
	for _, evidence := range []string{"dispatch.xml.gz", "dispatch.jfr.gz"} {
		r := scanProfiles(t, advisor.Options{}, "other-build.jar", evidence)
		if len(r.Diagnostics) != 1 || !strings.Contains(r.Diagnostics[0].Message, "planted.Dispatch;") {
			t.Errorf("%s: got %v", evidence, r.Diagnostics)
		}
		for _, f := range findingsOf(r, "megamorphic-call") {
			if f.Confidence == report.Measured {
				t.Errorf("%s: joined %+v", evidence, f)
			}
		}
		if same := scanProfiles(t, advisor.Options{}, "planted.jar", evidence); len(same.Diagnostics) > 0 {
			t.Errorf("%s with its own build: %v", evidence, same.Diagnostics)
		}
	}
}

func TestHiccupsOfAnotherJVMAreNotExplained(t *testing.T) {
	r := scanProfiles(t, advisor.Options{}, "stopped.hlog.gz", "collecting.log.gz")
	if causes := r.Profiles[0].Hiccups.ByCause; len(causes) != 1 || causes[0].Name != "unknown" || len(r.Diagnostics) != 1 {
		t.Errorf("got %v; %v", causes, r.Diagnostics)
	}
}

func TestSLANeedsSomethingToMeasure(t *testing.T) {
	if _, err := advisor.Scan(t.Context(), []string{profileFixtures + "/dispatch.xml.gz"}, advisor.Options{SLA: "max<1s"}); err == nil {
		t.Error("an SLA passed with nothing to hold it against")
	}
}

func TestCharts(t *testing.T) {
	p := scanProfiles(t, advisor.Options{Timeline: true}, "cpu.collapsed", "table.stat.gz").Profiles[0]
	var path []string
	for tree := p.CPU; len(tree.Children) > 0; path = append(path, fmt.Sprint(tree.Name, " ", tree.Kind, " ", tree.Weight)) {
		tree = slices.MaxFunc(tree.Children, func(a, b *report.CallTree) int { return int(a.Weight - b.Weight) })
	}
	want := []string{"planted.Planted.main java 1100", "planted.Regex.run java 1100", "planted.Regex.busy inlined 1080", "java.util.regex.Pattern.compile java 700"}
	if !slices.Equal(path, want) || p.Series[0].Name != "task-clock" || p.Series[0].Layer != "counter" {
		t.Errorf("got %q and %+v", path, p.Series)
	}
}

func TestProfilesGiveTheSameBytesAndNoSecret(t *testing.T) {
	scan := func() []byte {
		text, err := json.Marshal(scanProfiles(t, advisor.Options{}, "."))
		if err != nil {
			t.Fatal(err)
		}
		return text
	}
	if first := scan(); !bytes.Equal(first, scan()) || bytes.Contains(first, []byte("hunter2")) {
		t.Errorf("the report differs between scans, or holds the secret: %t", bytes.Contains(first, []byte("hunter2")))
	}
}

// FuzzProfileText takes damaged text of every kind through its reader and all the rules.
func FuzzProfileText(f *testing.F) {
	for _, name := range []string{"dispatch.xml.gz", "console-25.txt.gz", "whole.perf.gz", "stopped.hlog.gz", "csv.stat.gz", "table.stat.gz"} {
		packed, err := os.Open(filepath.Join(profileFixtures, name))
		if err != nil {
			f.Fatal(err)
		}
		plain, _ := gzip.NewReader(packed)
		content, _ := io.ReadAll(io.LimitReader(plain, 8<<10))
		f.Add(content)
		packed.Close()
	}
	f.Add([]byte("a/B.c_[j];a/B.d:12_[i];byte[]_[k] 7\n"))
	f.Fuzz(func(t *testing.T, content []byte) {
		options := advisor.Options{Stdin: bytes.NewReader(content), Timeline: true, SourceRoots: []string{profileFixtures}}
		if r, err := advisor.Scan(t.Context(), []string{"-"}, options); err == nil {
			if _, err := json.Marshal(r); err != nil {
				t.Error(err)
			}
		}
	})
}
