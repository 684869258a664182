package advisor

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/jvmadvise/jvmadvise/report"
	"github.com/jvmadvise/jvmadvise/rules"
	"github.com/jvmadvise/jvmadvise/rules/fact"
	"github.com/jvmadvise/jvmadvise/rules/spec"
	"github.com/jvmadvise/jvmadvise/rulesets"
	"github.com/jvmadvise/jvmadvise/suggest"
	"github.com/jvmadvise/jvmadvise/yamlfile"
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

// ReadRules parses the rule files at the paths, without checking their expressions.
func ReadRules(paths []string) ([]*spec.Rule, error) {
	var all []*spec.Rule
	var errs []error
	seen := map[string]bool{}
	for _, path := range paths {
		files, err := ruleFiles(path)
		errs = append(errs, err)
		for _, file := range files {
			if absolute, _ := filepath.Abs(file); !seen[absolute] {
				seen[absolute] = true
				rules, err := readRuleFile(file)
				all, errs = append(all, rules...), append(errs, err)
			}
		}
	}
	return all, errors.Join(errs...)
}

func readRuleFile(name string) ([]*spec.Rule, error) {
	data, err := yamlfile.ReadFile(name)
	if err != nil {
		return nil, err
	}
	return spec.Parse(name, data)
}

// ruleFiles lists the YAML in a folder, less what is hidden or in testdata.
func ruleFiles(path string) ([]string, error) {
	if info, err := os.Stat(path); err != nil {
		return nil, fmt.Errorf("cannot read rules: %w", err)
	} else if !info.IsDir() {
		return []string{path}, nil
	}
	var files []string
	err := fs.WalkDir(os.DirFS(path), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || name == "." {
			return err
		}
		passed := strings.HasPrefix(entry.Name(), ".") || entry.Name() == "testdata"
		if extension := strings.ToLower(filepath.Ext(name)); !passed && (extension == ".yaml" || extension == ".yml") {
			files = append(files, filepath.Join(path, name))
		} else if passed && entry.IsDir() {
			return fs.SkipDir
		}
		return nil
	})
	if err == nil && len(files) == 0 {
		err = fmt.Errorf("%s: holds no .yaml file of rules", path)
	}
	return files, err
}
