package rules

import (
	"cmp"
	"slices"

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
		result := &fact.Field{Name: "value", Get: func(any) ref.Val { return value }}
		for _, object := range fact.Reachable([]*fact.Object{q.Subject}) {
			if object.Name == value.Type().TypeName() {
				result.Shape.Object = object
			}
		}
		facts, variables = appendFacts(nil, "", result, item, nil), nil
	}
	if all {
		variables = q.Subject.Fields
	}
	for _, variable := range variables {
		facts = appendFacts(facts, "", variable, item, nil)
	}
	return facts, nil
}

// appendFacts follows objects down to plain values, two objects deep, and never
// into one of a type that it is already inside.
func appendFacts(facts []report.Fact, prefix string, field *fact.Field, owner any, inside []*fact.Object) []report.Fact {
	const depth = 2
	value, object := field.Get(owner), field.Shape.Object
	if object == nil || value.Type().TypeName() != object.Name || len(inside) == depth || slices.Contains(inside, object) {
		const longest = 200
		return append(facts, report.Fact{Name: prefix + field.Name, Value: report.Shorten(expr.Literal(value), longest)})
	}
	for _, inner := range object.Fields {
		facts = appendFacts(facts, prefix+field.Name+".", inner, value.Value(), append(slices.Clip(inside), object))
	}
	return facts
}
