package rulesets_test

import (
	"path"
	"testing"

	"github.com/jvmadvise/jvmadvise/advisor"
	"github.com/jvmadvise/jvmadvise/advisor/ruletest"
	"github.com/jvmadvise/jvmadvise/rules"
	"github.com/jvmadvise/jvmadvise/rules/spec"
	"github.com/jvmadvise/jvmadvise/rulesets"
)

// TestRules holds every built-in rule to its own tests. A scan trusts them, and
// compiles only what it needs, so this is also where they are type-checked.
func TestRules(t *testing.T) {
	all, err := rulesets.Load()
	if err != nil {
		t.Fatal(err)
	}
	vocabulary, err := rules.NewVocabulary(advisor.Subjects())
	if err != nil {
		t.Fatal(err)
	}
	for _, rule := range all {
		t.Run(path.Dir(rule.File.Name)+"/"+rule.ID.Value, func(t *testing.T) {
			t.Parallel()
			if _, err := vocabulary.Compile(rule, rules.Settings{}); err != nil {
				t.Fatal(err)
			}
			if path.Base(rule.File.Name) != rule.ID.Value+".yaml" {
				t.Errorf("%s is not named after its id", rule.File.Name)
			}
			if !rule.Title.Given() || !rule.Fix.Given() || !rule.Why.Given() || !rule.IgnoreWhen.Given() || len(rule.Tags) == 0 {
				t.Error("a built-in rule needs a title, tags, fix, why and ignore_when")
			}
			runTests(t, rule)
		})
	}
}

func runTests(t *testing.T, rule *spec.Rule) {
	var hit, nearMiss bool
	for i, test := range rule.Tests {
		findings, err := ruletest.Run(t.Context(), rule, test, nil)
		if err != nil {
			t.Errorf("test %d %v: %v", i+1, test.Scan.Values(), err)
		}
		// With sources, every line without a mark is a near miss.
		hit, nearMiss = hit || findings > 0, nearMiss || findings == 0 || test.Sources != ""
	}
	if !hit || !nearMiss {
		t.Errorf("has a hit: %t, has a near miss: %t; want both", hit, nearMiss)
	}
}
