package profilefacts

import (
	"cmp"
	"slices"
	"time"

	"github.com/jvmadvise/jvmadvise/profile/model"
	"github.com/jvmadvise/jvmadvise/rules/fact"
)

// A trap is the deoptimisations of one method for one reason.
type trap struct {
	// place is the site that trapped most.
	place
	reason string
	events []model.Deoptimization
	sites  map[int32]int
}

// findTraps groups the deoptimisations, most frequent first.
func (p *Profile) findTraps() (traps []*trap) {
	type key struct {
		method model.Method
		reason string
	}
	index := map[key]*trap{}
	for _, d := range p.JIT.Deoptimizations {
		if len(d.Stack.Frames) == 0 {
			continue
		}
		site := d.Stack.Frames[0].Site
		t := index[key{*site.Method, d.Reason}]
		if t == nil {
			t = &trap{place: place{p, site}, reason: d.Reason, sites: map[int32]int{}}
			index[key{*site.Method, d.Reason}], traps = t, append(traps, t)
		}
		t.events = append(t.events, d)
		if t.sites[site.BCI]++; t.sites[site.BCI] > t.sites[t.BCI] {
			t.Site = site
		}
	}
	slices.SortStableFunc(traps, func(a, b *trap) int { return cmp.Compare(len(b.events), len(a.events)) })
	return traps
}

func (t *trap) countIf(holds func(model.Deoptimization) bool) (count int) {
	for _, d := range t.events {
		if holds(d) {
			count++
		}
	}
	return count
}

// initializer returns the class whose static initialiser was running at a trap, or "".
func (t *trap) initializer() string {
	for _, frame := range t.events[0].Stack.Frames {
		if frame.Method.Name == "<clinit>" {
			return frame.Method.Class
		}
	}
	return ""
}

var (
	trapSubject = fact.NewObject[*trap]("trap", "Each method and reason for which compiled code fell back to the interpreter.")
	trapType    = fact.NewObject[*trap]("Trap", "The deoptimisations of one method for one reason.")
)

func init() {
	fact.Define(trapSubject, "trap", trapType, "The deoptimisations.", func(t *trap) *trap { return t })
	defineProfileVariables(trapSubject, func(t *trap) *Profile { return t.profile })

	fact.Key(trapType, "reason", "HotSpot's reason, such as `unstable_if` or `class_check`; empty in the text of PrintCompilation.", func(t *trap) string { return t.reason })
	fact.Define(trapType, "frame", placeType, "The place in the method that trapped most.", func(t *trap) place { return t.place })
	fact.Define(trapType, "count", fact.Int, "How often it trapped.", func(t *trap) int { return len(t.events) })
	fact.Define(trapType, "places", fact.Int, "At how many instructions.", func(t *trap) int { return len(t.sites) })
	fact.Define(trapType, "discards", fact.Int, "How often the compiled code was thrown away at once.", func(t *trap) int { return t.countIf(model.Deoptimization.Discards) })
	fact.Define(trapType, "after_warmup", fact.Int, "How often it trapped once compilation had settled.", func(t *trap) int {
		return t.countIf(func(d model.Deoptimization) bool { return t.profile.warm(d.At) })
	})
	fact.Define(trapType, "first", fact.Duration, "The uptime of the first.", func(t *trap) time.Duration { return t.events[0].At })
	fact.Define(trapType, "last", fact.Duration, "The uptime of the last.", func(t *trap) time.Duration { return t.events[len(t.events)-1].At })
	fact.Define(trapType, "class", fact.String, "The class that the instruction names, or else whose initialiser was running; empty if unknown.",
		func(t *trap) string { return cmp.Or(t.profile.build.ClassAt(t.Site), t.initializer()) })
}

func (t *trap) Subject() *fact.Object { return trapSubject.Object }
func (t *trap) RunIndex() int         { return t.profile.RunIndex() }
func (t *trap) Identity() string      { return t.identity() + " " + t.reason }
