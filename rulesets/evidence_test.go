package rulesets_test

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/jvmadvise/jvmadvise/advisor"
	"github.com/jvmadvise/jvmadvise/report"
	"github.com/jvmadvise/jvmadvise/rulesets"
)

func scan(t *testing.T, inputs ...string) *report.Report {
	t.Helper()
	r, err := advisor.Scan(t.Context(), inputs, advisor.Options{})
	if err != nil {
		t.Fatal(err)
	}
	if r.Code.Classes == 0 || len(r.Failures) > 0 {
		t.Fatalf("%d classes were read, and these rules failed: %v", r.Code.Classes, r.Failures)
	}
	return r
}

func TestFolkloreGetsNoFinding(t *testing.T) {
	for _, f := range scan(t, "objects/testdata/folklore.jar").Findings {
		t.Errorf("%s: %s: %s", f.Location, f.Rule, f.Message)
	}
}

// TestWarningsAreMarked holds the line between warnings and notes, which the marks of a rule's own test do not tell apart.
func TestWarningsAreMarked(t *testing.T) {
	for _, folder := range []string{"strings/testdata/cases", "objects/testdata/cases", "objects/testdata/textbook",
		"collections/testdata/cases", "memory/testdata/cases", "io/testdata/cases", "init/testdata/cases"} {
		warnings := 0
		for _, f := range scan(t, folder+".jar").Findings {
			line := strings.Split(readFile(t, filepath.Join(folder, filepath.Base(f.Location.File))), "\n")[f.Location.Line-1]
			if marked := strings.Contains(line, f.Rule+", as a warning"); marked != (f.Severity == report.Warning) {
				t.Errorf("%s: %s is a %s", f.Location, f.Rule, f.Severity)
			} else if marked {
				warnings++
			}
		}
		sources, _ := filepath.Glob(filepath.Join(folder, "*.java"))
		marks := 0
		for _, source := range sources {
			marks += strings.Count(readFile(t, source), ", as a warning")
		}
		if warnings < marks {
			t.Errorf("%s marks %d warnings, and gets %d", folder, marks, warnings)
		}
	}
}

func readFile(t *testing.T, name string) string {
	t.Helper()
	text, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func TestSymptomsAreLinkedToCode(t *testing.T) {
	const logged = "memory/testdata/logged.jar"
	for _, test := range []struct{ cause, symptom, jar, log string }{
		{"humongous-array", "humongous-allocation", "../testdata/demo/app.jar", "../testdata/demo/gc.log"},
		{"system-gc-call", "explicit-gc", logged, "gc/testdata/g1-explicit.log.gz"},
		{"static-collection-grows", "memory-leak", logged, "gc/testdata/g1-leak.log.gz"},
		{"class-generation", "metaspace-threshold", logged, "gc/testdata/parallel-plugins.log.gz"},
		{"boxed-collection", "heap-too-small", logged, "gc/testdata/parallel-tight.log.gz"},
		{"finalizer", "long-reference-processing", "memory/testdata/cases.jar", "memory/testdata/finalizers.log.gz"},
		{"long-counted-loop", "time-to-safepoint", "threads/testdata/cases.jar", "gc/testdata/parallel-forecasts.log.gz"},
	} {
		t.Run(test.cause, func(t *testing.T) {
			t.Parallel()
			if !slices.ContainsFunc(scan(t, test.jar, test.log).Findings, func(f report.Finding) bool {
				return f.Rule == test.cause && f.Severity == report.Warning &&
					slices.ContainsFunc(f.Related, func(r report.Related) bool { return r.Rule == test.symptom })
			}) {
				t.Errorf("no warning is linked to %s", test.symptom)
			}
		})
	}
}

func TestCitedBenchmarksExist(t *testing.T) {
	all, err := rulesets.Load()
	if err != nil {
		t.Fatal(err)
	}
	cases, err := os.ReadDir(filepath.Join("..", "benchmarks", "cases"))
	if err != nil {
		t.Fatal(err)
	}
	citation := regexp.MustCompile("benchmark\\s+`([a-z-]+)`")
	for _, rule := range all {
		for _, cited := range citation.FindAllStringSubmatch(rule.Why.Value, -1) {
			file := strings.ReplaceAll(cited[1], "-", "") + ".java"
			if !slices.ContainsFunc(cases, func(c os.DirEntry) bool { return strings.EqualFold(c.Name(), file) }) {
				t.Errorf("%s cites the benchmark %s, which does not exist", rule.ID.Value, cited[1])
			}
		}
	}
}

func TestACMSPauseThatFailsTwiceIsOneStory(t *testing.T) {
	r, err := advisor.Scan(t.Context(), []string{"gc/testdata/cms-fails-twice.log.gz"}, advisor.Options{})
	if err != nil {
		t.Fatal(err)
	}
	byRule := map[string]report.Finding{}
	for _, f := range r.Findings {
		byRule[f.Rule] = f
	}
	cause, symptom := byRule["concurrent-mode-failure"], byRule["promotion-failure"]
	if symptom.CausedBy == nil || *symptom.CausedBy != cause.Fingerprint || !strings.Contains(strings.Join(symptom.Evidence, " "), "the same full GCs") {
		t.Errorf("promotion-failure is not tied to concurrent-mode-failure: %+v", symptom)
	}
}
