//go:build jvm

package codefacts_test

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/jvmadvise/jvmadvise/advisor"
	"github.com/jvmadvise/jvmadvise/internal/jdktest"
)

var longLoops = []struct {
	rule, statement   string
	repeats, findings int
}{
	// Each step takes the last result twice, so a search that follows every path never ends.
	{"concat-in-loop", "s = s + s;", 200, 1},
	// This is past the concatenations that one search follows.
	{"concat-in-loop", "s = s + s;", 2500, 0},
	{"list-search-in-loop", "seen.contains(word);", 2500, 2500},
}

func compileLoop(t testing.TB, statement string, repeats int) (class string) {
	folder := t.TempDir()
	source := filepath.Join(folder, "Long.java")
	text := fmt.Sprintf(`class Long { java.util.List<String> seen; String run(String[] words, String s, int n) { for (String word : words) { %s } return s + n; } }`,
		strings.Repeat(statement+"\n", repeats))
	if err := os.WriteFile(source, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	if out, err := exec.Command(jdktest.Tool(t, 21, "javac"), source).CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, out)
	}
	return filepath.Join(folder, "Long.class")
}

func countFindings(t testing.TB, class, rule string) (n int) {
	r, err := advisor.Scan(t.Context(), []string{class}, advisor.Options{})
	if err != nil || len(r.Failures) > 0 {
		t.Fatal(err, r)
	}
	for _, f := range r.Findings {
		if f.Rule == rule {
			n++
		}
	}
	return n
}

func TestLongLoopsAreAnalysed(t *testing.T) {
	for _, loop := range longLoops {
		if got := countFindings(t, compileLoop(t, loop.statement, loop.repeats), loop.rule); got != loop.findings {
			t.Errorf("%d times %q give %d findings, want %d", loop.repeats, loop.statement, got, loop.findings)
		}
	}
}

func BenchmarkLongLoops(b *testing.B) {
	for _, loop := range longLoops {
		class := compileLoop(b, loop.statement, loop.repeats)
		b.Run(fmt.Sprint(loop.rule, "/", loop.repeats), func(b *testing.B) {
			for b.Loop() {
				countFindings(b, class, loop.rule)
			}
		})
	}
}
