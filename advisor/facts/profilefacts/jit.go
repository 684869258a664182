package profilefacts

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"github.com/jvmadvise/jvmadvise/profile/model"
	"github.com/jvmadvise/jvmadvise/report"
	"github.com/jvmadvise/jvmadvise/rules/fact"
	"github.com/jvmadvise/jvmadvise/units"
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
		func(t *trap) string { return cmp.Or(t.profile.build.classAt(t.Site), t.initializer()) })
}

func (t *trap) Subject() *fact.Object { return trapSubject.Object }
func (t *trap) RunIndex() int         { return t.profile.RunIndex() }
func (t *trap) Identity() string      { return t.identity() + " " + t.reason }

type invalidation struct {
	profile *Profile
	model.Invalidation
}

func (p *Profile) invalidations() (all []*invalidation) {
	for _, i := range p.JIT.Invalidations {
		all = append(all, &invalidation{p, i})
	}
	return all
}

var (
	invalidationSubject = fact.NewObject[*invalidation]("invalidation", "Each class whose loading broke an assumption of compiled code, in a compilation log.")
	invalidationType    = fact.NewObject[*invalidation]("Invalidation", "A class being loaded that made the JVM throw compiled code away.")
)

func init() {
	fact.Define(invalidationSubject, "invalidation", invalidationType, "The event.", func(i *invalidation) *invalidation { return i })
	defineProfileVariables(invalidationSubject, func(i *invalidation) *Profile { return i.profile })

	fact.Define(invalidationType, "class", fact.String, "The class that was loaded.", func(i *invalidation) string { return i.Witness })
	fact.Define(invalidationType, "own", fact.Bool, "Whether it is outside the JDK.", func(i *invalidation) bool { return !inPlatform(&model.Method{Class: i.Witness}) })
	fact.Define(invalidationType, "supertype", fact.String, "The type that was assumed to have no such subtype.", func(i *invalidation) string { return i.Context })
	fact.Define(invalidationType, "assumption", fact.String, "HotSpot's name for the assumption, such as `leaf_type`.", func(i *invalidation) string { return i.Assumption })
	fact.Define(invalidationType, "time", fact.Duration, "The uptime.", func(i *invalidation) time.Duration { return i.At })
	fact.Define(invalidationType, "after_warmup", fact.Bool, "Whether compilation had settled by then.", func(i *invalidation) bool { return i.profile.warm(i.At) })
	fact.Define(invalidationType, "discarded", fact.List(fact.String), "The methods that lost their C2 code, as in `Book.total`.", func(i *invalidation) (names []string) {
		for _, method := range i.Discarded {
			names = append(names, method.String())
		}
		return names
	})
}

func (i *invalidation) Subject() *fact.Object { return invalidationSubject.Object }
func (i *invalidation) RunIndex() int         { return i.profile.RunIndex() }
func (i *invalidation) Identity() string      { return i.Witness }

func (i *invalidation) Location() report.Location {
	at := i.profile.Location()
	at.TimeMS = new(i.profile.onRunClock(i.At))
	return at
}

// A compiledCall is a call that C2 did not inline.
type compiledCall struct {
	place
	call *model.Call
	// alike are the calls that failed to inline the same method for the same reason.
	alike *[]*model.Call
}

func (p *Profile) compiledCalls() (calls []*compiledCall) {
	type key struct {
		callee  model.Method
		failure string
	}
	groups := map[key]*[]*model.Call{}
	for i := range p.JIT.Calls {
		call := &p.JIT.Calls[i]
		if call.Failure == "" && !call.Virtual {
			continue
		}
		k := key{*call.Callee, call.Failure}
		if groups[k] == nil {
			groups[k] = new([]*model.Call)
		}
		*groups[k] = append(*groups[k], call)
		calls = append(calls, &compiledCall{place{p, call.Site}, call, groups[k]})
	}
	return calls
}

var (
	compiledCallSubject = fact.NewObject[*compiledCall]("compiled_call", "Each call that C2 compiled and did not inline, in a compilation log.")
	compiledCallType    = fact.NewObject[*compiledCall]("CompiledCall", "What C2 knew and decided at one call site.")
)

func init() {
	fact.Define(compiledCallSubject, "call", compiledCallType, "The call.", func(c *compiledCall) *compiledCall { return c })
	defineProfileVariables(compiledCallSubject, func(c *compiledCall) *Profile { return c.profile })

	fact.Key(compiledCallType, "failure", "HotSpot's reason for not inlining, such as `hot method too big`; can be empty.", func(c *compiledCall) string { return c.call.Failure })
	fact.Define(compiledCallType, "frame", placeType, "Where the call is.", func(c *compiledCall) place { return c.place })
	fact.Define(compiledCallType, "callee", placeType, "The start of the method called.", func(c *compiledCall) place {
		callee := model.Site{Method: c.call.Callee, BCI: model.NoBCI}
		if c.profile.build.current(callee.Method) != nil {
			callee.BCI = 0
		}
		return place{c.profile, callee}
	})
	fact.Optional(compiledCallType, "callee_size", fact.Int, "The length of its bytecode.", supplyJITLog, func(c *compiledCall) (int, bool) {
		if found := c.profile.build.current(c.call.Callee); found != nil {
			return found.code.Length, true
		}
		size, known := c.profile.JIT.CodeBytes[*c.call.Callee]
		return size, known
	})
	fact.Define(compiledCallType, "inline_limit", fact.Int, "FreqInlineSize: the longest hot method that C2 inlines.", func(c *compiledCall) int {
		return int(cmp.Or(c.profile.Process.Flags["FreqInlineSize"], 325))
	})
	fact.Define(compiledCallType, "count", fact.Int64, "How often it had run when it was compiled; 0 if not logged.", func(c *compiledCall) int64 { return c.call.Count })
	fact.Define(compiledCallType, "alike", fact.Int, "How many calls failed to inline this method for this reason.", func(c *compiledCall) int { return len(*c.alike) })
	fact.Define(compiledCallType, "busiest", fact.Bool, "Whether this is the one of them that ran most.", func(c *compiledCall) bool {
		return c.call == slices.MaxFunc(*c.alike, func(a, b *model.Call) int { return cmp.Compare(a.Count, b.Count) })
	})
	fact.Define(compiledCallType, "megamorphic", fact.Bool, "Whether it stayed virtual with three or more receiver classes, none with 90% of the calls.",
		func(c *compiledCall) bool { return c.call.Megamorphic() })
	fact.Define(compiledCallType, "receivers", fact.List(fact.String), "The receiver classes with their shares, as in `Circle 40%`.",
		func(c *compiledCall) []string { return DescribeReceivers(c.call) })
}

// DescribeReceivers returns a phrase for each receiver of a call, and one for the rest.
func DescribeReceivers(call *model.Call) (phrases []string) {
	for _, receiver := range call.Receivers {
		phrases = append(phrases, fmt.Sprintf("%s %s", model.ShortName(receiver.Class), units.Percent(ratio(receiver.Count, call.Count))))
	}
	if others := call.Others(); others > 0 && len(phrases) > 0 {
		phrases = append(phrases, "others "+units.Percent(ratio(others, call.Count)))
	}
	return phrases
}

func (c *compiledCall) Subject() *fact.Object { return compiledCallSubject.Object }
func (c *compiledCall) RunIndex() int         { return c.profile.RunIndex() }
func (c *compiledCall) Identity() string      { return c.identity() + " " + c.call.Callee.String() }
