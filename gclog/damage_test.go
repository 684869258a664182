package gclog

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// A damage changes the lines of a log, as may happen between a JVM and its reader.
type damage func(lines []string) []string

// nth replaces the nth line that matches with copies of it.
func nth(n int, pattern string, copies int) damage {
	matches := regexp.MustCompile(pattern).MatchString
	return func(lines []string) []string {
		for i, line := range lines {
			if !matches(line) {
				continue
			}
			if n--; n == 0 {
				return slices.Replace(lines, i, i+1, slices.Repeat([]string{line}, copies)...)
			}
		}
		return lines
	}
}

func wrapped(lines []string) (narrow []string) {
	for _, line := range lines {
		for part := range slices.Chunk([]byte(line), 80) {
			narrow = append(narrow, string(part))
		}
	}
	return narrow
}

func reversed(lines []string) []string { slices.Reverse(lines); return lines }

func resent(from, to int) damage {
	return func(lines []string) []string { return slices.Concat(lines[:to], lines[from:]) }
}

func runTogether(lines []string) []string { return []string{strings.Join(lines, " ")} }

// withTwin takes turns with a JVM that does the same, in other times.
func withTwin(lines []string) (both []string) {
	duration := regexp.MustCompile(`\dms$|\d{7} secs\]`)
	for _, line := range lines {
		both = append(both, line, duration.ReplaceAllStringFunc(line, func(text string) string { return string(text[0]^1) + text[1:] }))
	}
	return both
}

func TestDamageIsNamed(t *testing.T) {
	for _, test := range []struct {
		recording string
		damage    damage
		says      string
		// lost is the number of pauses, or -1 where the figures are beyond saving.
		lost int
	}{
		{"jdk17-zgc", nth(2, "Pause Mark Start", 0), "cycles lack at least 1 pause", 1},
		{"jdk17-zgc", nth(2, "Pause Mark End", 0), "cycles lack at least 1 pause", 1},
		{"jdk25-zgc", nth(2, "y: Pause Relocate Start", 0), "cycles lack at least 1 pause", 1},
		{"jdk25-shenandoah-generational", nth(2, `Pause Final Mark \(Young`, 0), "cycles lack at least 1 pause", 1},
		{"jdk8-cms-noisy", nth(2, "CMS Initial Mark", 0), "cycles lack at least 1 pause", 1},
		{"jdk11-serial", nth(1, `Pause Full \(Allocation.*ms`, 0), "left out 1 pause", 0},

		{"jdk8-g1-plain", nth(3, "GC pause", 2), "counted once 1 record", 0},
		{"jdk25-serial", nth(1, `Safepoint .*Total: \d{7}`, 2), "counted once 1 record", 0},
		{"jdk21-zgc-plain", nth(3, "Collection .*->", 2), "counted once 1 record", 0},
		{"jdk25-shenandoah-generational", resent(100, 140), "counted once", 0},
		{"jdk17-g1-bare", resent(200, 240), "counted once", 0},
		{"jdk8-g1-plain", resent(10, 14), "counted once", 0},

		{"jdk25-g1", wrapped, "no line is longer than 80 characters", -1},
		{"jdk8-serial", wrapped, "no line is longer than 80 characters", -1},
		{"jdk25-g1", reversed, "newest first", -1},
		{"jdk11-serial", runTogether, "the line ends were lost", -1},
		{"jdk17-g1-bare", runTogether, "the line ends were lost", -1},
		{"jdk25-serial", withTwin, "the lines of several JVMs are mixed", -1},
		{"jdk17-zgc", withTwin, "several JVMs", -1},
		{"jdk8-g1-plain", withTwin, "several JVMs", -1},
	} {
		text := recorded(t, test.recording)
		result := readSources(t, source("gc.log", strings.Join(test.damage(strings.Split(text, "\n")), "\n")))
		if said := fmt.Sprint(result.Diagnostics, result.Refused); !strings.Contains(said, test.says) {
			t.Errorf("%s: got %s, want %q", test.recording, said, test.says)
		} else if want := onlyRun(t, source("gc.log", text)).Pauses.Len() - test.lost; test.lost >= 0 && result.Runs[0].Pauses.Len() != want {
			t.Errorf("%s, %s: got %d pauses, want %d", test.recording, said, result.Runs[0].Pauses.Len(), want)
		}
	}
}

func TestImpossiblePauses(t *testing.T) {
	young := func(at float64, before, after int, seconds float64) string {
		return fmt.Sprintf("%.3f: [GC [PSYoungGen: 9000K->1000K(9999K)] %dK->%dK(99999K), %.7f secs]\n", at, before, after, seconds)
	}
	for says, log := range map[string]string{
		"the heap shrinks with no collection, 1 time": young(1, 90000, 82000, 0.01) + young(9, 29000, 21000, 0.01),
		"a pause falls within another, 1 time":        young(1, 9000, 2000, 0.9) + young(1.1, 10000, 3000, 0.01),
		"lines are out of order in 1 place":           young(2, 10000, 3000, 0.01) + young(3, 11000, 4000, 0.01) + young(1, 9000, 2000, 0.01),
	} {
		if said := fmt.Sprint(readSources(t, source("gc.log", log)).Diagnostics); !strings.Contains(said, says) {
			t.Errorf("got %s, want %q", said, says)
		}
	}
}

// TestLogAfterMuchElse holds the quick pass over other text to the same result and line numbers.
func TestLogAfterMuchElse(t *testing.T) {
	const lines = 30_000
	for _, name := range recordings(t, recordedFolder) {
		text := recorded(t, name)
		want := onlyRun(t, source(name, text))
		result, err := read(t.Context(), []Source{source(name, strings.Repeat("ok\n\n", lines/2)+text)}, 1<<10)
		if err != nil || len(result.Runs) != 1 {
			t.Fatalf("%s: %d runs, error %v", name, len(result.Runs), err)
		}
		got := result.Runs[0]
		if len(got.Details) > 0 && got.Details[0].Place.Line != want.Details[0].Place.Line+lines || !slices.Equal(figures(got), figures(want)) {
			t.Errorf("%s: got %v, want %v", name, outline(got), outline(want))
		}
	}
}
