// Package rules loads, type-checks, indexes and evaluates rules written in
// YAML and CEL. It knows nothing of the JVM: the caller gives the vocabulary.
//
// A rule that is not trusted fails once it has done too much work. A Judge is
// for one goroutine.
package rules

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	"cel.dev/cel-go/common/types"

	"github.com/jvmadvise/jvmadvise/report"
	"github.com/jvmadvise/jvmadvise/rules/expr"
	"github.com/jvmadvise/jvmadvise/rules/fact"
	"github.com/jvmadvise/jvmadvise/rules/spec"
	"github.com/jvmadvise/jvmadvise/suggest"
	"github.com/jvmadvise/jvmadvise/yamlfile"
)

// A Vocabulary is the subjects that rules can be written on.
type Vocabulary struct {
	subjects []*fact.Object
	language *expr.Language
}

// NewVocabulary prepares for rules on the subjects.
func NewVocabulary(subjects []*fact.Object) (*Vocabulary, error) {
	language, err := expr.NewLanguage(subjects)
	return &Vocabulary{subjects, language}, err
}

// A Rule is ready to judge items, on any number of goroutines.
type Rule struct {
	ID      string
	Spec    *spec.Rule
	Subject *fact.Object

	scope               *expr.Scope
	when, score, at     *expr.Expr
	severity            grade[report.Severity, *report.Severity]
	confidence          grade[report.Confidence, *report.Confidence]
	message, fix, group expr.Template
	evidence            []expr.Template
	changes             []change

	// exprs and errs gather what Compile makes and meets.
	exprs []*expr.Expr
	errs  []error
}

// Settings adapt a rule without editing it.
type Settings struct {
	// Trusted is for rules that tests have checked: they are compiled only as
	// far as a scan needs, and run without cost limits.
	Trusted  bool
	Severity *report.Severity
	Params   map[string]spec.Param
}

// Compile prepares a rule, and type-checks it unless it is trusted.
func (v *Vocabulary) Compile(s *spec.Rule, settings Settings) (*Rule, error) {
	subject, err := v.subject(s.On.Value)
	if err != nil {
		return nil, s.File.Errorf(s.On.At, "%w", err)
	}
	r := &Rule{ID: s.ID.Value, Spec: s, Subject: subject, scope: v.language.NewScope(subject, settings.Trusted)}
	if err := r.declareParams(settings.Params); err != nil {
		return nil, err
	}
	for _, let := range s.Let {
		if err := r.scope.Let(let.Name.Value, r.expr(let.Text)); err != nil {
			return nil, s.File.Errorf(let.Name.At, "%w", err)
		}
	}
	r.when = r.expr(s.When, types.BoolType)
	r.score = r.expr(s.Score, types.DoubleType, types.IntType)
	r.at = r.expr(s.At)
	r.severity.compile(r, s.Severity, report.Warning)
	if settings.Severity != nil {
		r.severity.fixed, r.severity.computed = *settings.Severity, nil
	}
	r.confidence.compile(r, s.Confidence, report.Likely)
	r.message, r.fix, r.group = r.template(s.Message), r.template(s.Fix), r.template(s.Group)
	for _, text := range s.Evidence {
		r.evidence = append(r.evidence, r.template(text))
	}
	for _, c := range s.Changes {
		r.changes = append(r.changes, r.change(c))
	}
	if !settings.Trusted || len(settings.Params) > 0 {
		r.check()
	}
	return r, errors.Join(r.errs...)
}

func (v *Vocabulary) subject(name string) (*fact.Object, error) {
	var names []string
	for _, subject := range v.subjects {
		if subject.Name == name {
			return subject, nil
		}
		names = append(names, subject.Name)
	}
	return nil, fmt.Errorf("there is no subject %q%s", name, cmp.Or(suggest.Hint(name, names), "; the subjects are "+strings.Join(names, ", ")))
}

// check compiles every expression. A broken named value is reported once,
// however many expressions use it.
func (r *Rule) check() {
	for _, e := range r.exprs {
		if err := e.Check(); err != nil && !slices.Contains(r.errs, err) {
			r.errs = append(r.errs, err)
		}
	}
}

func (r *Rule) declareParams(overrides map[string]spec.Param) error {
	for name, param := range r.Spec.Params {
		r.scope.Param(name, param.Value)
	}
	for _, name := range slices.Sorted(maps.Keys(overrides)) {
		standard, known := r.Spec.Params[name]
		if !known {
			return fmt.Errorf("rule %s has no parameter %q%s", r.ID, name, suggest.Hint(name, slices.Sorted(maps.Keys(r.Spec.Params))))
		}
		value := overrides[name].Value
		if whole, ok := value.(int64); ok && reflect.TypeOf(standard.Value).Kind() == reflect.Float64 {
			value = float64(whole)
		}
		if reflect.TypeOf(value) != reflect.TypeOf(standard.Value) {
			return fmt.Errorf("rule %s: parameter %s must be of the same kind as its default, %v", r.ID, name, standard.Value)
		}
		r.scope.Param(name, value)
	}
	return nil
}

func (r *Rule) blame(text yamlfile.Text) expr.Blame {
	return func(offset int, err error) error {
		return r.Spec.File.Errorf(r.Spec.File.Locate(text, offset), "%w", err)
	}
}

// expr returns nil for absent text.
func (r *Rule) expr(text yamlfile.Text, allowed ...*types.Type) *expr.Expr {
	if !text.Given() {
		return nil
	}
	e := r.scope.Expr(text.Value, r.blame(text), allowed...)
	r.exprs = append(r.exprs, e)
	return e
}

func (r *Rule) template(text yamlfile.Text) expr.Template {
	t, err := r.scope.Template(text.Value, r.blame(text))
	if err != nil {
		r.errs = append(r.errs, err)
	}
	r.exprs = append(r.exprs, t.Exprs()...)
	return t
}
