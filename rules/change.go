package rules

import (
	"strings"

	"cel.dev/cel-go/common/types"

	"github.com/jvmadvise/jvmadvise/rules/expr"
	"github.com/jvmadvise/jvmadvise/rules/spec"
)

// An Op is what a change asks of an option.
type Op string

// The operations, named as in a rule file.
const (
	Set     Op = "set"
	AtLeast Op = "at_least"
	AtMost  Op = "at_most"
	Remove  Op = "remove"
)

// A Change is an option change that a match proposes.
type Change struct {
	Option string
	Op     Op
	// Value is a bool, an int64, a float64 or a string; nil for Remove.
	Value any
}

type change struct {
	option      expr.Template
	op          Op
	when, value *expr.Expr
}

func (r *Rule) change(s spec.Change) change {
	c := change{option: r.template(s.Option), op: Remove, when: r.expr(s.When, types.BoolType)}
	switch {
	case s.Set.Given():
		c.op, c.value = Set, r.expr(s.Set, types.BoolType, types.IntType, types.DoubleType, types.StringType)
	case s.AtLeast.Given():
		c.op, c.value = AtLeast, r.expr(s.AtLeast, types.IntType, types.DoubleType)
	case s.AtMost.Given():
		c.op, c.value = AtMost, r.expr(s.AtMost, types.IntType, types.DoubleType)
	}
	return c
}

// eval gives a change for each option named, or none if it does not apply.
func (c change) eval(b *expr.Binding) ([]Change, error) {
	if c.when != nil {
		if applies, err := c.when.Eval(b); err != nil || applies != types.True {
			return nil, err
		}
	}
	options, whole, err := c.option.Render(b)
	if err != nil || !whole || options == "" {
		return nil, err
	}
	var value any
	if c.value != nil {
		result, err := c.value.Eval(b)
		if err != nil {
			return nil, err
		}
		value = result.Value()
	}
	var changes []Change
	for option := range strings.SplitSeq(options, ", ") {
		changes = append(changes, Change{option, c.op, value})
	}
	return changes, nil
}
