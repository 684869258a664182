package rules

import (
	"cmp"
	"slices"
	"strings"

	"cel.dev/cel-go/common/types"
	"cel.dev/cel-go/common/types/ref"

	"github.com/jvmadvise/jvmadvise/report"
	"github.com/jvmadvise/jvmadvise/rules/expr"
	"github.com/jvmadvise/jvmadvise/rules/fact"
	"github.com/jvmadvise/jvmadvise/rules/spec"
	"github.com/jvmadvise/jvmadvise/yamlfile"
)

// A Query is a lone expression, as a rule. A condition matches the items for
// which it holds; any other expression matches every item.
type Query struct {
	*Rule
	value *expr.Expr
}

// Query compiles an expression on the named subject. Without a name it takes
// the first subject that fits, starting with those that the text mentions.
func (v *Vocabulary) Query(text, on string) (*Query, error) {
	subjects := v.subjects
	if on != "" {
		subject, err := v.subject(on)
		if err != nil {
			return nil, err
		}
		subjects = []*fact.Object{subject}
	}
	var mentioned, others []*Query
	for _, subject := range subjects {
		if q := v.newQuery(text, subject); q.value.Mentions(subject.Name) {
			mentioned = append(mentioned, q)
		} else {
			others = append(others, q)
		}
	}
	// The subject with most of the variables has the most telling error.
	slices.SortStableFunc(others, func(a, b *Query) int { return cmp.Compare(len(b.variables()), len(a.variables())) })
	candidates := slices.Concat(mentioned, others)
	for _, q := range candidates {
		if q.value.Check() == nil {
			if q.when = q.value; !q.value.IsCondition() {
				q.when = q.expr(yamlfile.Text{Value: "true"})
			}
			return q, nil
		}
	}
	return nil, candidates[0].value.Check()
}

func (v *Vocabulary) newQuery(text string, subject *fact.Object) *Query {
	file, source := yamlfile.Inline("expression", text)
	r := &Rule{ID: "query", Spec: &spec.Rule{File: file}, Subject: subject, scope: v.language.NewScope(subject, false)}
	return &Query{r, r.expr(source)}
}

func (q *Query) variables() []*fact.Field {
	return slices.DeleteFunc(slices.Clone(q.Subject.Fields), func(f *fact.Field) bool { return !q.value.Mentions(f.Name) })
}

// Answer describes an item that matched: by the value of the expression, or for
// a condition by the facts of the variables in it. With all, it adds every fact.
func (q *Query) Answer(item any, all bool) ([]report.Fact, error) {
	var facts []report.Fact
	variables := q.variables()
	if !q.value.IsCondition() {
		var b expr.Binding
		b.Bind(q.scope, item)
		value, err := q.value.Eval(&b)
		if unlessUnknown(err) != nil {
			return nil, err
		} else if err != nil {
			value = types.WrapErr(err)
		}
		var result *fact.Object
		for _, object := range fact.Reachable([]*fact.Object{q.Subject}) {
			if object.Name == value.Type().TypeName() {
				result = object
			}
		}
		facts, variables = describe("value", value, result, nil), nil
	}
	if all {
		variables = q.Subject.Fields
	}
	var ofVariables []*fact.Object
	for _, variable := range q.Subject.Fields {
		ofVariables = append(ofVariables, variable.Shape.Object)
	}
	for _, variable := range variables {
		facts = append(facts, describe(variable.Name, variable.Get(item), variable.Shape.Object, ofVariables)...)
	}
	return facts, nil
}

// describe lists an object's facts, and those of the objects that it holds
// unless they are of a type to skip.
func describe(name string, value ref.Val, object *fact.Object, skip []*fact.Object) []report.Fact {
	const deepest, longest = 2, 200
	if object == nil || value.Type().TypeName() != object.Name || strings.Count(name, ".") == deepest {
		return []report.Fact{{Name: name, Value: report.Shorten(expr.Literal(value), longest)}}
	}
	var facts []report.Fact
	for _, field := range object.Fields {
		inner := field.Shape.Object
		if slices.Contains(skip, inner) {
			inner = nil
		}
		facts = append(facts, describe(name+"."+field.Name, field.Get(value.Value()), inner, skip)...)
	}
	return facts
}
