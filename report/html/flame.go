package html

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/jvmadvise/jvmadvise/report"
	"github.com/jvmadvise/jvmadvise/units"
)

// A flame is one call tree of a profile.
type flame struct {
	Index int
	// Name tells it from the page's other flames.
	Name, Title, Source string
	Spots               []report.Spot
	// Kinds are those of its frames, and Marked is set if any has a finding.
	Kinds  []report.FrameKind
	Marked bool
	// frames are in preorder.
	frames []frame
}

type frame struct {
	*report.CallTree
	depth    int
	findings []*finding
}

func flamesOf(r *report.Report, findings findingList) []flame {
	byMethod := map[string][]*finding{}
	for _, f := range findings.all {
		if at := f.Location; at.Method != "" {
			name := strings.TrimPrefix(at.Class+"."+at.Method, ".")
			byMethod[name] = append(byMethod[name], f)
		}
	}
	var flames []flame
	for _, p := range r.Profiles {
		add := func(title string, tree *report.CallTree, samples *int64, spots []report.Spot) {
			if tree == nil || samples == nil {
				return
			}
			f := flame{Index: len(flames), Name: title, Title: title, Source: units.Plural(*samples, "sample") + ", " + p.Name(), Spots: spots}
			if len(r.Profiles) > 1 {
				f.Name += ", " + p.Name()
			}
			f.add(tree, 0, byMethod)
			slices.Sort(f.Kinds)
			flames = append(flames, f)
		}
		add("CPU", p.CPU, p.CPUSamples, p.HotSpots)
		add("Allocation", p.Allocation, p.AllocationSamples, p.AllocationSpots)
	}
	return flames
}

func (f *flame) add(tree *report.CallTree, depth int, byMethod map[string][]*finding) {
	findings := byMethod[tree.Name]
	f.frames = append(f.frames, frame{tree, depth, findings})
	if !slices.Contains(f.Kinds, tree.Kind) {
		f.Kinds = append(f.Kinds, tree.Kind)
	}
	here := anchor{fmt.Sprintf("flame-%d", f.Index), "Show in the flame graph: " + f.Name}
	for _, finding := range findings {
		if f.Marked = true; !slices.Contains(finding.Drawn, here) {
			finding.Drawn = append(finding.Drawn, here)
		}
	}
	for _, child := range tree.Children {
		f.add(child, depth+1, byMethod)
	}
}

func (f frame) name() string { return cmp.Or(f.Name, "all") }
