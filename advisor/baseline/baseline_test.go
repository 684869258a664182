package baseline

import (
	"os"
	"path/filepath"
	"slices"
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

func TestReadsAllThatItWrites(t *testing.T) {
	entries := slices.Repeat([]Entry{{"r", strings.Repeat("a.", 100) + "run", "00", ""}}, 100_000)
	b, err := read(t, string(Marshal(entries)))
	if err != nil {
		t.Fatal(err)
	}
	if accepted, stale := b.Match(entries); slices.Contains(accepted, false) || len(stale) > 0 {
		t.Errorf("%d entries were read, and %d are stale", len(b.Entries), len(stale))
	}
}

func FuzzRoundTrip(f *testing.F) {
	f.Add("concat-in-loop", `a.B."run\`)
	f.Fuzz(func(t *testing.T, rule, where string) {
		want := Entry{"r" + strings.ToValidUTF8(rule, ""), strings.ToValidUTF8(where, ""), "00", ""}
		if b, err := read(t, string(Marshal([]Entry{want}))); err != nil || !slices.Equal(b.Entries, []Entry{want}) {
			t.Errorf("wrote %q, and read %q, %v", want, b, err)
		}
	})
}

func TestRefusals(t *testing.T) {
	for content, want := range map[string]string{
		"":                                  "not a baseline",
		"version: 2\nsites: []":             "up to version 1",
		"version: 1\nfindings: [{rule: r}]": "lacks its rule or its site",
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
