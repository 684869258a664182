// Package baseline records the findings that a team has accepted, so that only
// new ones are reported.
//
// The file is YAML with one line for each finding, sorted, so that a diff shows
// what came and went.
package baseline

import (
	"bytes"
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/jvmadvise/jvmadvise/units"
	"github.com/jvmadvise/jvmadvise/yamlfile"
)

// Version is the newest format that can be read, and the one that is written.
const Version = 1

// maxBytes holds some seven million findings.
const maxBytes = units.GiB

// An Entry is one accepted finding. Several can be alike.
type Entry struct {
	Rule string `yaml:"rule"`
	// Where is for the reader of the file.
	Where string `yaml:"where"`
	// Site is a hash of the rule and of what it matched, without any line.
	Site string `yaml:"site"`
	// Text is a hash of the source line, if that was found. It only tells which
	// of several findings at one site is the new one.
	Text string `yaml:"text"`
}

// A Baseline is a set of accepted findings.
type Baseline struct {
	// Name is the file that it was read from.
	Name    string
	Entries []Entry
}

// Read loads a baseline.
func Read(name string) (*Baseline, error) {
	data, err := yamlfile.ReadAtMost(name, maxBytes)
	if err != nil {
		return nil, fmt.Errorf("%w; make a baseline with --write-baseline", err)
	}
	entries, rest := takeEntries(string(data))
	file, err := yamlfile.Parse(name, rest)
	if err != nil {
		return nil, err
	}
	if len(file.Documents) != 1 {
		return nil, fmt.Errorf("%s: not a baseline; make one with --write-baseline", name)
	}
	var content struct {
		Version  int     `yaml:"version"`
		Findings []Entry `yaml:"findings"`
	}
	if err := yamlfile.Decode(file, file.Documents[0], Version, &content); err != nil {
		return nil, err
	}
	entries = append(entries, content.Findings...)
	slices.SortFunc(entries, compare)
	for _, entry := range entries {
		if entry.Rule == "" || entry.Site == "" {
			return nil, fmt.Errorf("%s: the finding in %q lacks its rule or its site; write the baseline again", name, entry.Where)
		}
	}
	return &Baseline{name, entries}, nil
}

// takeEntries reads the lines that are as Marshal wrote them, and leaves them
// empty in the rest. The YAML parser would take 9 KB of memory for each.
func takeEntries(text string) (entries []Entry, rest []byte) {
	for line := range strings.Lines(text) {
		if parts := strings.Split(line, `"`); len(parts) == 9 {
			if e := (Entry{parts[1], parts[3], parts[5], parts[7]}); e.line() == strings.TrimRight(line, "\r\n") {
				entries, line = append(entries, e), "\n"
			}
		}
		rest = append(rest, line...)
	}
	return entries, rest
}

func (e Entry) line() string {
	return fmt.Sprintf("  - {rule: %q, where: %q, site: %q, text: %q}", e.Rule, e.Where, e.Site, e.Text)
}

// Resembles reports whether a file was once a baseline, though a merge may have broken it.
func Resembles(name string) bool {
	data, _ := yamlfile.ReadAtMost(name, maxBytes)
	return bytes.Contains(data, []byte("\nfindings:"))
}

// Marshal returns the content of a baseline file.
func Marshal(entries []Entry) []byte {
	var out bytes.Buffer
	fmt.Fprintf(&out, "# Findings that jvmadvise accepts. Delete a line to have one reported again.\nversion: %d\nfindings:\n", Version)
	for _, e := range slices.SortedFunc(slices.Values(entries), compare) {
		fmt.Fprintln(&out, e.line())
	}
	return out.Bytes()
}

func compare(a, b Entry) int {
	return cmp.Or(cmp.Compare(a.Where, b.Where), cmp.Compare(a.Rule, b.Rule), cmp.Compare(a.Site, b.Site), cmp.Compare(a.Text, b.Text))
}

// Match pairs today's findings with the entries. It reports which findings are
// accepted, and the entries that nothing matched. An entry accepts one finding:
// one on the same source text if there is any, else the first at its site.
func (b *Baseline) Match(findings []Entry) (accepted []bool, stale []Entry) {
	type key struct{ site, text string }
	accepted, stale = make([]bool, len(findings)), b.Entries
	for _, keyOf := range []func(Entry) key{
		func(e Entry) key { return key{e.Site, e.Text} },
		func(e Entry) key { return key{site: e.Site} },
	} {
		unused := map[key][]Entry{}
		for _, e := range stale {
			unused[keyOf(e)] = append(unused[keyOf(e)], e)
		}
		for i, f := range findings {
			if k := keyOf(f); !accepted[i] && len(unused[k]) > 0 {
				accepted[i], unused[k] = true, unused[k][1:]
			}
		}
		stale = slices.Concat(slices.Collect(maps.Values(unused))...)
		slices.SortFunc(stale, compare)
	}
	return accepted, stale
}
