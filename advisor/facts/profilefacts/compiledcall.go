package profilefacts

import (
	"cmp"
	"fmt"

	"github.com/jvmadvise/jvmadvise/profile/model"
	"github.com/jvmadvise/jvmadvise/rules/fact"
	"github.com/jvmadvise/jvmadvise/units"
)

// defaultFreqInlineSize is C2's on x64 and AArch64.
const defaultFreqInlineSize = 325

// A compiledCall is a call that C2 did not inline.
type compiledCall struct {
	place
	call  *model.Call
	alike *callGroup
}

// A callGroup is the calls that failed to inline one method for one reason.
type callGroup struct {
	count   int
	busiest *model.Call
}

func (p *Profile) compiledCalls() (calls []*compiledCall) {
	type key struct {
		callee  model.Method
		failure string
	}
	groups := map[key]*callGroup{}
	for i := range p.JIT.Calls {
		call := &p.JIT.Calls[i]
		if call.Failure == "" && !call.Virtual {
			continue
		}
		k := key{*call.Callee, call.Failure}
		group := groups[k]
		if group == nil {
			group = &callGroup{busiest: call}
			groups[k] = group
		}
		if group.count++; call.Count > group.busiest.Count {
			group.busiest = call
		}
		calls = append(calls, &compiledCall{place{p, call.Site}, call, group})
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
		if _, joined := c.profile.build.CodeBytes(callee.Method); joined {
			callee.BCI = 0
		}
		return place{c.profile, callee}
	})
	fact.Optional(compiledCallType, "callee_size", fact.Int, "The length of its bytecode.", supplyJITLog, func(c *compiledCall) (int, bool) {
		if size, joined := c.profile.build.CodeBytes(c.call.Callee); joined {
			return size, true
		}
		size, known := c.profile.JIT.CodeBytes[*c.call.Callee]
		return size, known
	})
	fact.Define(compiledCallType, "inline_limit", fact.Int, "FreqInlineSize: the longest hot method that C2 inlines.", func(c *compiledCall) int {
		return int(cmp.Or(c.profile.Process.Flags["FreqInlineSize"], defaultFreqInlineSize))
	})
	fact.Define(compiledCallType, "count", fact.Int64, "How often it had run when it was compiled; 0 if not logged.", func(c *compiledCall) int64 { return c.call.Count })
	fact.Define(compiledCallType, "alike", fact.Int, "How many calls failed to inline this method for this reason.", func(c *compiledCall) int { return c.alike.count })
	fact.Define(compiledCallType, "busiest", fact.Bool, "Whether this is the one of them that ran most.", func(c *compiledCall) bool { return c.call == c.alike.busiest })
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
