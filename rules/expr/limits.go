package expr

import (
	"errors"
	"slices"
	"sync/atomic"

	"cel.dev/cel-go/cel"
	"cel.dev/cel-go/common/ast"
	"cel.dev/cel-go/common/operators"
	"cel.dev/cel-go/common/types"
	"cel.dev/cel-go/common/types/ref"
	"cel.dev/cel-go/interpreter"
)

// Limits on an untrusted scope. A unit of cost is about one step.
const (
	maxCost      = 1_000_000   // one evaluation
	maxTotalCost = 50_000_000  // all of them, beyond their freeCost
	freeCost     = 200         // lets a cheap rule meet any number of items
	maxElements  = 100_000     // in the values of one evaluation
	maxRange     = 10_000      // of lists.range
	maxText      = 1 << 20     // bytes that replace or join may make
	maxPairs     = 100_000_000 // that one call may compare
)

// ErrTooCostly is the failure of a rule that has used up its share of a scan.
var ErrTooCostly = errors.New("it does too much work; narrow it with a cheap test first, or drop a nested loop")

// A budget is the cost that a scope has run up.
type budget struct{ spent atomic.Uint64 }

func (b *budget) eval(p cel.Program, binding *Binding) (ref.Val, error) {
	if b.spent.Load() > maxTotalCost {
		return nil, ErrTooCostly
	}
	value, details, err := p.Eval(binding)
	if cost := details.ActualCost(); cost != nil && *cost > freeCost {
		b.spent.Add(*cost - freeCost)
	}
	if _, stopped := errors.AsType[interpreter.EvalCancelledError](err); stopped || errors.Is(err, ErrTooCostly) {
		b.spent.Store(maxTotalCost + 1)
		return nil, ErrTooCostly
	}
	return value, err
}

// canGrow reports whether an expression loops, or builds strings, lists or
// maps from values. Any other takes time in proportion to its length.
func canGrow(checked *ast.AST) bool {
	constant := ast.ConstantValueMatcher()
	return len(ast.MatchDescendants(ast.NavigateAST(checked), func(node ast.NavigableExpr) bool {
		switch node.Kind() {
		case ast.ComprehensionKind:
			return true
		case ast.ListKind, ast.MapKind:
			return !constant(node)
		case ast.CallKind:
			kind := node.Type().Kind()
			return node.AsCall().FunctionName() != operators.Conditional &&
				(kind == types.StringKind || kind == types.BytesKind || kind == types.ListKind || kind == types.DynKind)
		}
		return false
	})) > 0
}

var errComputedKey = errors.New(`a map's keys must be written out, as in {"a": x}`)

// hasComputedKey finds the one way to double the size of a type with each step,
// {x: x}, over which the type checker would take for ever.
func hasComputedKey(parsed *ast.AST) (found bool) {
	ast.PreOrderVisit(parsed.Expr(), ast.NewExprVisitor(func(node ast.Expr) {
		found = found || node.Kind() == ast.MapKind && slices.ContainsFunc(node.AsMap().Entries(), func(entry ast.EntryExpr) bool {
			return entry.AsMapEntry().Key().Kind() != ast.LiteralKind
		})
	}))
	return found
}
