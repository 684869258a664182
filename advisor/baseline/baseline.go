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
	"slices"

	"github.com/jvmadvise/jvmadvise/yamlfile"
)

// Version is the newest format that can be read, and the one that is written.
const Version = 1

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
	data, err := yamlfile.ReadFile(name)
	if err != nil {
		return nil, fmt.Errorf("%w; make a baseline with --write-baseline", err)
	}
	file, err := yamlfile.Parse(name, data)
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
	for i, entry := range content.Findings {
		if entry.Rule == "" || entry.Site == "" {
			return nil, fmt.Errorf("%s: finding %d lacks its rule or its site; write the baseline again", name, i+1)
		}
	}
	return &Baseline{name, content.Findings}, nil
}

// Resembles reports whether a file was once a baseline, though a merge may have broken it.
func Resembles(name string) bool {
	data, _ := yamlfile.ReadFile(name)
	return bytes.Contains(data, []byte("\nfindings:"))
}

// Marshal returns the content of a baseline file.
func Marshal(entries []Entry) []byte {
	var out bytes.Buffer
	fmt.Fprintf(&out, "# Findings that jvmadvise accepts. Delete a line to have one reported again.\nversion: %d\nfindings:\n", Version)
	for _, e := range slices.SortedFunc(slices.Values(entries), compare) {
		fmt.Fprintf(&out, "  - {rule: %q, where: %q, site: %q, text: %q}\n", e.Rule, e.Where, e.Site, e.Text)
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
	unused := map[string][]Entry{}
	for _, e := range b.Entries {
		unused[e.Site] = append(unused[e.Site], e)
	}
	accepted = make([]bool, len(findings))
	for _, sameText := range []bool{true, false} {
		for i, f := range findings {
			at := slices.IndexFunc(unused[f.Site], func(e Entry) bool { return !sameText || e.Text == f.Text })
			if at >= 0 && !accepted[i] {
				accepted[i], unused[f.Site] = true, slices.Delete(unused[f.Site], at, at+1)
			}
		}
	}
	for _, entries := range unused {
		stale = append(stale, entries...)
	}
	slices.SortFunc(stale, compare)
	return accepted, stale
}
