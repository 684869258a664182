package advisor

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"github.com/jvmadvise/jvmadvise/report"
	"github.com/jvmadvise/jvmadvise/rules"
	"github.com/jvmadvise/jvmadvise/rules/spec"
	"github.com/jvmadvise/jvmadvise/suggest"
)

// A Selection says which rules run, and how. A name in it is an id or a tag.
type Selection struct {
	// Paths are files and folders of rules to add to the built-in ones.
	Paths []string
	// Only, if given, names all that runs.
	Only      []string
	Switches  []Switch
	Overrides []Override
}

// A Switch turns the rules of one id or tag off or on. Later ones win.
type Switch struct {
	Rule string
	On   bool
}

// An Override changes the rules of one id or tag. Later ones win.
type Override struct {
	Rule     string
	Severity *report.Severity
	Params   map[string]spec.Param
}

// everyRule is a tag that every rule has.
const everyRule = "all"

func selects(name string, r *spec.Rule) bool {
	return name == r.ID.Value || name == everyRule || r.Tags.Has(name)
}

func (s Selection) runs(r *spec.Rule) bool {
	if len(s.Only) > 0 {
		return slices.ContainsFunc(s.Only, func(name string) bool { return selects(name, r) })
	}
	for _, last := range slices.Backward(s.Switches) {
		if selects(last.Rule, r) {
			return last.On
		}
	}
	return true
}

func (s Selection) settings(r *spec.Rule, builtIn bool) rules.Settings {
	settings := rules.Settings{Trusted: builtIn, Params: map[string]spec.Param{}}
	for _, o := range s.Overrides {
		if !selects(o.Rule, r) {
			continue
		}
		settings.Severity = cmp.Or(o.Severity, settings.Severity)
		// A tag can equal an id, and other rules that bear it have other parameters.
		if o.Rule == r.ID.Value {
			maps.Copy(settings.Params, o.Params)
		}
	}
	return settings
}

func (s Selection) checkNames(all []*spec.Rule, mentioned []string) error {
	var ids []string
	tags := []string{everyRule}
	for _, r := range all {
		ids, tags = append(ids, r.ID.Value), append(tags, r.Tags.Values()...)
	}
	names, known := slices.Concat(s.Only, mentioned), slices.Concat(ids, tags)
	for _, each := range s.Switches {
		names = append(names, each.Rule)
	}
	for _, o := range s.Overrides {
		if names = append(names, o.Rule); len(o.Params) > 0 && !slices.Contains(ids, o.Rule) && slices.Contains(tags, o.Rule) {
			return fmt.Errorf("%q is a tag; parameters are set for one rule, by its id", o.Rule)
		}
	}
	for _, name := range names {
		if !slices.Contains(known, name) {
			return fmt.Errorf("there is no rule or tag %q%s", name, cmp.Or(suggest.Hint(name, known), "; jvmadvise rules list shows them"))
		}
	}
	return nil
}
