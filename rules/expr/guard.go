package expr

import (
	"slices"
	"strings"

	"cel.dev/cel-go/common/ast"
	"cel.dev/cel-go/common/operators"
	"cel.dev/cel-go/common/types"

	"github.com/jvmadvise/jvmadvise/glob"
	"github.com/jvmadvise/jvmadvise/rules/fact"
)

// A Guard is a condition that must hold for an expression to be true: an
// indexed fact has one of a few values, or fits a pattern.
type Guard struct {
	// Name is the fact as written, such as "call.owner".
	Name string
	// Values is nil for a pattern.
	Values  []string
	accepts func(value string) bool
	path    fact.Path
}

// Holds tries the guard on an item.
func (g Guard) Holds(item any) bool { return g.accepts(g.Read(item)) }

var patternTests = map[string]func(value, pattern string) bool{
	"startsWith": strings.HasPrefix,
	"endsWith":   strings.HasSuffix,
	"contains":   strings.Contains,
	"like":       func(value, pattern string) bool { return glob.Match(pattern, value) },
}

// Read returns the fact's value for an item.
func (g Guard) Read(item any) string { return g.path.Key(item) }

// Guards derives conditions from the expression's text, without compiling it.
func (e *Expr) Guards() []Guard {
	parsed, _, err := e.parse()
	if err != nil {
		return nil
	}
	return e.guards(parsed.Expr())
}

func (e *Expr) guards(node ast.Expr) []Guard {
	if node.Kind() == ast.IdentKind {
		if i := e.scope.letIndex(node.AsIdent()); i >= 0 && i < e.lets {
			return e.scope.lets[i].Guards()
		}
	}
	if node.Kind() != ast.CallKind {
		return nil
	}
	switch args := node.AsCall().Args(); node.AsCall().FunctionName() {
	case operators.LogicalAnd:
		return append(e.guards(args[0]), e.guards(args[1])...)
	case operators.LogicalOr:
		return either(e.guards(args[0]), e.guards(args[1]))
	case operators.Equals:
		return append(e.guard(args[0], args[1]), e.guard(args[1], args[0])...)
	case operators.In:
		return e.guard(args[0], args[1])
	}
	return e.patternGuard(node.AsCall())
}

func (e *Expr) patternGuard(call ast.CallExpr) []Guard {
	test := patternTests[call.FunctionName()]
	if test == nil || !call.IsMemberFunction() || len(call.Args()) != 1 {
		return nil
	}
	guards := e.guard(call.Target(), call.Args()[0])
	if len(guards) == 0 || len(guards[0].Values) != 1 {
		return nil
	}
	g, pattern := guards[0], guards[0].Values[0]
	g.Values, g.accepts = nil, func(value string) bool { return test(value, pattern) }
	return []Guard{g}
}

// either keeps the facts that both sides of an "or" restrict.
func either(left, right []Guard) []Guard {
	var both []Guard
	for _, l := range left {
		if i := slices.IndexFunc(right, func(r Guard) bool { return r.Name == l.Name }); i >= 0 {
			g := Guard{Name: l.Name, path: l.path, accepts: func(value string) bool { return l.accepts(value) || right[i].accepts(value) }}
			if l.Values != nil && right[i].Values != nil {
				g.Values = slices.Concat(l.Values, right[i].Values)
			}
			both = append(both, g)
		}
	}
	return both
}

func (e *Expr) guard(selection, constant ast.Expr) []Guard {
	values, ok := e.constantStrings(constant)
	names := pathOf(selection)
	path := e.scope.path(names)
	if !ok || path == nil || path.Fact().Key == nil {
		return nil
	}
	return []Guard{{strings.Join(names, "."), values, func(value string) bool { return slices.Contains(values, value) }, path}}
}

// constantStrings reads a string, a list of strings or such a parameter.
func (e *Expr) constantStrings(node ast.Expr) ([]string, bool) {
	var values []string
	switch node.Kind() {
	case ast.LiteralKind:
		value, ok := node.AsLiteral().(types.String)
		return []string{string(value)}, ok
	case ast.ListKind:
		for _, element := range node.AsList().Elements() {
			more, ok := e.constantStrings(element)
			if !ok {
				return nil, false
			}
			values = append(values, more...)
		}
		return values, true
	}
	if param := e.scope.params[strings.Join(pathOf(node), ".")]; param != nil {
		switch value := param.Value().(type) {
		case string:
			return []string{value}, true
		case []string:
			return value, true
		}
	}
	return nil, false
}
