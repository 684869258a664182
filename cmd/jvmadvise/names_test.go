package main

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/jvmadvise/jvmadvise/advisor"
	"github.com/jvmadvise/jvmadvise/rules/fact"
	"github.com/jvmadvise/jvmadvise/rulesets"
)

// storableNames lists what a rule file, a configuration or a baseline can mention.
func storableNames(t *testing.T) []string {
	builtIn, err := rulesets.Load()
	must(t, err)
	var names []string
	for _, rule := range builtIn {
		names = append(names, "rule "+rule.ID.Value)
		for _, tag := range rule.Tags.Values() {
			names = append(names, "tag "+tag)
		}
		for name, param := range rule.Params {
			names = append(names, fmt.Sprintf("param %s.%s %T", rule.ID.Value, name, param.Value))
		}
	}
	for _, object := range slices.Concat(advisor.Subjects(), fact.Reachable(advisor.Subjects())) {
		for _, field := range object.Fields {
			names = append(names, fmt.Sprintf("fact %s.%s %s", object.Name, field.Name, field.Shape.CEL))
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

func TestReleasedNamesRemain(t *testing.T) {
	const list = "cmd/jvmadvise/testdata/stored/names.txt"
	current := storableNames(t)
	for name := range strings.Lines(readDoc(t, list)) {
		if name = strings.TrimSpace(name); !slices.Contains(current, name) {
			t.Fatalf("%s is gone, so a stored file that mentions it no longer opens", name)
		}
	}
	if *update {
		checkDoc(t, list, strings.Join(current, "\n")+"\n")
	}
}
