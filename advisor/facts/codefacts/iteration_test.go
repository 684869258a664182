package codefacts_test

import (
	"slices"
	"testing"

	"github.com/jvmadvise/jvmadvise/advisor"
)

// TestLoopFacts asks which methods of the fixture hold a match.
func TestLoopFacts(t *testing.T) {
	for _, test := range []struct {
		on, expression string
		methods        []string
	}{
		{"loop", `body.counter == "int"`, []string{"up", "down", "stepped", "table", "array", "sometimes"}},
		{"loop", `body.counter == "long"`, []string{"wide"}},
		{"loop", `has(body.turns) && body.turns == 100`, []string{"up", "down", "stepped", "wide"}},
		{"loop", `site.few_turns`, []string{"table"}},
		{"loop", `site.scales`, []string{"array", "list", "lines", "sometimes"}},
		{"loop", `site.extent == "few"`, []string{"table"}},
		{"loop", `site.extent == "input" && has(site.driver)`, []string{"lines"}},
		{"loop", `site.extent == "elements"`, []string{"array"}},
		{"loop", `site.extent == "argument"`, []string{"list", "sometimes"}},
		{"call", `call.name == "use" && !site.usual`, []string{"sometimes"}},
		{"call", `call.name == "hasNext" && call.receiver.called == ["hasNext", "next"]`, []string{"list", "own"}},
		{"loop", `has(body.over) && body.over.name == "names"`, []string{"own"}},
		{"loop", `body.conditions.exists(c, has(c.call) && c.call.name == "readLine")`, []string{"lines"}},
		{"call", `call.name == "use" && !site.always`, []string{"sometimes", "early"}},
		{"call", `call.name == "use" && call.args[0].is_counter`, []string{"up", "down", "stepped", "sometimes"}},
		{"call", `call.name == "length" && has(call.receiver.element_of)`, []string{"list", "own"}},
		{"call", `site.handlers.exists(h, h.catches == "java.io.IOException" && h.calls.size() == 1)`, []string{"lines"}},
	} {
		t.Run(test.expression, func(t *testing.T) {
			answer, err := advisor.Ask(t.Context(), advisor.Query{Expression: test.expression, On: test.on}, []string{"../../../rulesets/threads/testdata/loops.jar"}, advisor.Options{})
			if err != nil {
				t.Fatal(err)
			}
			var got []string
			for _, match := range answer.Matches {
				got = append(got, match.Location.Method)
			}
			slices.Sort(got)
			if want := slices.Sorted(slices.Values(test.methods)); !slices.Equal(slices.Compact(got), want) {
				t.Errorf("got %v, want %v", got, want)
			}
		})
	}
}
