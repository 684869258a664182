package advisor

import (
	"errors"
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/jvmadvise/jvmadvise/rules"
	"github.com/jvmadvise/jvmadvise/rules/fact"
	"github.com/jvmadvise/jvmadvise/rules/spec"
	"github.com/jvmadvise/jvmadvise/rulesets"
	"github.com/jvmadvise/jvmadvise/suggest"
)

// Subjects are all that a rule can be on.
func Subjects() []*fact.Object {
	return slices.Concat(codeSubjects, runSubjects, optionSubjects, profileSubjects)
}

var vocabulary = sync.OnceValues(func() (*rules.Vocabulary, error) { return rules.NewVocabulary(Subjects()) })

// LoadRules returns the selected rules, in the order of their ids. A team's
// rules are type-checked whether they are selected or not.
func LoadRules(s Selection) ([]*rules.Rule, error) { return loadRules(s, nil, nil) }

// loadRules also requires that the mentioned ids and tags exist. If no name has
// to be looked up, it leaves out the built-in rules on absent subjects.
func loadRules(s Selection, mentioned []string, absent []*fact.Object) ([]*rules.Rule, error) {
	var skip []string
	if len(s.Paths)+len(s.Only)+len(s.Switches)+len(s.Overrides)+len(mentioned) == 0 {
		for _, subject := range absent {
			skip = append(skip, subject.Name)
		}
	}
	builtIn, err := rulesets.Load(skip...)
	if err != nil {
		return nil, err
	}
	own, err := ReadRules(s.Paths)
	if err != nil {
		return nil, err
	}
	// A team's rule replaces a built-in one, so that no later release can take its id.
	builtIn = slices.DeleteFunc(slices.Clone(builtIn), func(b *spec.Rule) bool {
		return slices.ContainsFunc(own, func(r *spec.Rule) bool { return r.ID.Value == b.ID.Value })
	})
	all := slices.Concat(builtIn, own)
	if skip == nil {
		if err := errors.Join(s.checkNames(all, mentioned), checkIDs(all)); err != nil {
			return nil, err
		}
	}
	v, err := vocabulary()
	if err != nil {
		return nil, err
	}
	var selected []*rules.Rule
	var errs []error
	for i, r := range all {
		rule, err := v.Compile(r, s.settings(r, i < len(builtIn)))
		if errs = append(errs, err); err == nil && s.runs(r) {
			selected = append(selected, rule)
		}
	}
	slices.SortFunc(selected, func(a, b *rules.Rule) int { return strings.Compare(a.ID, b.ID) })
	return selected, errors.Join(errs...)
}

// checkIDs requires that ids are distinct, and that rules refer only to rules that exist.
func checkIDs(all []*spec.Rule) error {
	byID := map[string]*spec.Rule{}
	var errs []error
	for _, r := range all {
		if first := byID[r.ID.Value]; first != nil {
			errs = append(errs, r.File.Errorf(r.ID.At, "the id %s is already used in %s", r.ID.Value, first.File.Name))
		}
		byID[r.ID.Value] = r
	}
	for _, r := range all {
		for _, other := range slices.Concat(r.CausedBy, r.PossibleCauseOf) {
			if byID[other.Value] == nil {
				errs = append(errs, r.File.Errorf(other.At, "there is no rule %q%s", other.Value, suggest.Hint(other.Value, slices.Sorted(maps.Keys(byID)))))
			}
		}
	}
	return errors.Join(errs...)
}
