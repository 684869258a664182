package expr

import (
	"fmt"
	"maps"
	"slices"

	"cel.dev/cel-go/common/types"
	"cel.dev/cel-go/common/types/ref"
	"cel.dev/cel-go/interpreter"

	"github.com/jvmadvise/jvmadvise/rules/fact"
)

// A Scope is the names that one rule's expressions can use: the subject's
// variables, parameters, and named values.
type Scope struct {
	language *Language
	subject  *fact.Object
	params   map[string]ref.Val
	lets     []let
	// trusted expressions run without the cost limits, which slow them fivefold.
	trusted bool
	budget  budget
}

type let struct {
	name string
	*Expr
}

// NewScope starts a scope. Unless it is trusted, its expressions are stopped
// when they do too much work.
func (l *Language) NewScope(subject *fact.Object, trusted bool) *Scope {
	return &Scope{language: l, subject: subject, params: map[string]ref.Val{}, trusted: trusted}
}

// Param adds a constant, read as params.NAME.
func (s *Scope) Param(name string, value any) {
	s.params["params."+name] = types.DefaultTypeAdapter.NativeToValue(value)
}

// Let names an expression for those that are added after it. It hides a variable
// of that name, so that a later release can add variables without breaking a rule.
func (s *Scope) Let(name string, e *Expr) error {
	if name == s.subject.Name || s.Has(name) && s.path([]string{name}) == nil {
		return fmt.Errorf("the name %q is taken", name)
	}
	s.lets = append(s.lets, let{name, e})
	return nil
}

// Has reports whether a name means something in the scope.
func (s *Scope) Has(name string) bool {
	return s.subject.Field(name) != nil || s.letIndex(name) >= 0 || constants[name] != 0 || name == "params"
}

// path returns the way to a fact from the subject, or nil.
func (s *Scope) path(names []string) fact.Path {
	if len(names) == 0 || s.letIndex(names[0]) >= 0 {
		return nil
	}
	return s.subject.Path(names)
}

func (s *Scope) letIndex(name string) int {
	return slices.IndexFunc(s.lets, func(l let) bool { return l.name == name })
}

// names lists all that an expression can mention when it sees so many lets.
func (s *Scope) names(lets int) []string {
	names := slices.Concat(s.subject.Names(), slices.Sorted(maps.Keys(s.params)))
	for _, l := range s.lets[:lets] {
		names = append(names, l.name)
	}
	return append(names, slices.Sorted(maps.Keys(constants))...)
}

// A Binding gives a scope's variables their values for one item. It is for one
// goroutine, and can be used for one item after another.
type Binding struct {
	scope *Scope
	item  any
	lets  []ref.Val
	// facts are those of the expression that is being evaluated.
	facts map[string]fact.Path
}

// Bind points the binding at an item of the scope's subject.
func (b *Binding) Bind(scope *Scope, item any) {
	b.scope, b.item = scope, item
	b.lets = append(b.lets[:0], make([]ref.Val, len(scope.lets))...)
}

// ResolveName implements interpreter.Activation.
func (b *Binding) ResolveName(name string) (any, bool) {
	if path := b.facts[name]; path != nil {
		return path.Get(b.item), true
	}
	i := b.scope.letIndex(name)
	if i < 0 {
		return nil, false
	}
	if b.lets[i] == nil {
		value, err := b.scope.lets[i].Eval(b)
		if err != nil {
			value = types.WrapErr(err)
		}
		b.lets[i] = value
	}
	return b.lets[i], true
}

// Parent implements interpreter.Activation.
func (b *Binding) Parent() interpreter.Activation { return nil }
