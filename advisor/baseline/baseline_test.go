package baseline

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func read(t *testing.T, content string) (*Baseline, error) {
	name := filepath.Join(t.TempDir(), "baseline.yaml")
	if err := os.WriteFile(name, []byte(content), 0o666); err != nil {
		t.Fatal(err)
	}
	return Read(name)
}

func TestRoundTrip(t *testing.T) {
	odd := Entry{"r", "a.Ü\"}\\\n\x1b\u202e# x.<init>", "0123456789e12345", "000123"}
	plain := Entry{"r", "b.B.run", "00", ""}
	content := string(Marshal([]Entry{plain, odd, plain}))
	for _, saved := range []string{content, "\ufeff" + strings.ReplaceAll(content, "\n", "\r\n")} {
		b, err := read(t, saved)
		if err != nil {
			t.Fatal(err)
		}
		if diff := cmp.Diff([]Entry{odd, plain, plain}, b.Entries); diff != "" {
			t.Error(diff)
		}
	}
	if b, err := read(t, string(Marshal(nil))); err != nil || len(b.Entries) != 0 {
		t.Errorf("an empty baseline gives %v, %v", b, err)
	}
}

func TestRefusals(t *testing.T) {
	for content, want := range map[string]string{
		"":                                  "not a baseline",
		"version: 2\nsites: []":             "up to version 1",
		"version: 1\nfindings: [{rule: r}]": "finding 1 lacks",
		"version: 1\nfindings:\n<<<<<<< HEAD\n  - {rule: r, site: s}\n=======\n": "merge conflict",
	} {
		if _, err := read(t, content); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", content, err, want)
		}
	}
}

func TestMatch(t *testing.T) {
	b := Baseline{Entries: []Entry{{Site: "a", Text: "old"}, {Site: "b", Text: "old"}, {Site: "gone"}}}
	accepted, stale := b.Match([]Entry{
		{Site: "a", Text: "added above"}, {Site: "a", Text: "old"},
		{Site: "b", Text: "reformatted"}, {Site: "b", Text: "added below"},
		{Site: "c", Text: "old"},
	})
	if diff := cmp.Diff([]bool{false, true, true, false, false}, accepted) + cmp.Diff([]Entry{{Site: "gone"}}, stale); diff != "" {
		t.Error(diff)
	}
}
