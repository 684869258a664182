package expr

import (
	"errors"
	"slices"
	"strings"
	"sync"

	"cel.dev/cel-go/cel"
	"cel.dev/cel-go/checker"
	"cel.dev/cel-go/common"
	"cel.dev/cel-go/common/ast"
	"cel.dev/cel-go/common/decls"
	"cel.dev/cel-go/common/types"
	"cel.dev/cel-go/common/types/ref"
	"cel.dev/cel-go/common/types/traits"

	"github.com/jvmadvise/jvmadvise/rules/fact"
)

// An Expr is one expression. It is compiled on first use, since a scan needs
// few of the expressions that are loaded.
type Expr struct {
	scope *Scope
	text  string
	// lets is how many of the scope's named values it can see.
	lets    int
	allowed []*types.Type
	blame   Blame
	compile func() (*program, error)
}

// Blame places an error at a byte offset of an expression's text.
type Blame func(offset int, err error) error

type program struct {
	cel.Program
	result  *types.Type
	limited bool
	// facts has each path in the text, which CEL takes for one dotted name.
	facts map[string]fact.Path
}

// Expr adds an expression whose result is of an allowed type, or of any if
// none is given.
func (s *Scope) Expr(text string, blame Blame, allowed ...*types.Type) *Expr {
	e := &Expr{scope: s, text: text, lets: len(s.lets), allowed: allowed, blame: blame}
	e.compile = sync.OnceValues(e.build)
	return e
}

// Check compiles the expression now, and returns what is wrong with it.
func (e *Expr) Check() error {
	_, err := e.compile()
	return err
}

// Eval evaluates the expression. The error wraps *fact.Unknown when the result
// depends on a fact that the input does not give.
func (e *Expr) Eval(b *Binding) (ref.Val, error) {
	p, err := e.compile()
	if err != nil {
		return nil, err
	}
	outer := b.facts
	b.facts = p.facts
	var value ref.Val
	if p.limited {
		value, err = e.scope.budget.eval(p, b)
	} else {
		value, _, err = p.Eval(b)
	}
	if b.facts = outer; err == nil {
		return value, nil
	}
	if unknown, ok := errors.AsType[*fact.Unknown](err); ok {
		return nil, unknown
	}
	if inLet, ok := errors.AsType[placed](err); ok {
		return nil, inLet
	}
	return nil, placed{e.blame(0, err)}
}

// A placed error already says where it happened.
type placed struct{ error }

func (p placed) Unwrap() error { return p.error }

func (e *Expr) parse() (*ast.AST, common.Source, error) {
	source := common.NewTextSource(e.text)
	parsed, issues := e.scope.language.parser.Parse(source)
	return parsed, source, e.explain(issues, parsed, source)
}

func (e *Expr) build() (*program, error) {
	parsed, source, err := e.parse()
	if err != nil {
		return nil, err
	}
	if hasComputedKey(parsed) {
		return nil, e.blame(0, errComputedKey)
	}
	p := &program{facts: map[string]fact.Path{}}
	env, err := e.declarations(parsed, p.facts)
	if err != nil {
		return nil, err
	}
	checked, issues := checker.Check(parsed, source, env)
	if err := e.explain(issues, checked, source); err != nil {
		return nil, err
	}
	p.result, p.limited = checked.GetType(checked.Expr().ID()), !e.scope.trusted && canGrow(checked)
	if len(e.allowed) > 0 && !slices.ContainsFunc(e.allowed, p.result.IsExactType) {
		return nil, e.blame(0, wrongType(p.result, e.allowed))
	}
	options := []cel.ProgramOption{cel.EvalOptions(cel.OptOptimize)}
	if !e.scope.trusted {
		options = append(options, cel.CustomDecoratorV2(e.scope.language.boundCall))
	}
	if p.limited {
		options = append(options, cel.CostLimit(maxCost), cel.MemoryLimit(maxElements))
	}
	if p.Program, err = e.scope.language.env.PlanProgram(checked, options...); err != nil {
		return nil, e.blame(0, err)
	}
	return p, nil
}

// declarations declares the names that an expression mentions, which compiles
// the named values among them, and records the facts.
func (e *Expr) declarations(parsed *ast.AST, facts map[string]fact.Path) (*checker.Env, error) {
	var idents []*decls.VariableDecl
	var failure error
	ast.PreOrderVisit(parsed.Expr(), ast.NewExprVisitor(func(node ast.Expr) {
		if node.Kind() != ast.IdentKind && node.Kind() != ast.SelectKind {
			return
		}
		names := pathOf(node)
		name := strings.Join(names, ".")
		if path := e.scope.path(names); path != nil {
			facts[name] = path
			idents = append(idents, decls.NewVariable(name, path.Fact().Shape.CEL))
		} else if value := e.scope.params[name]; value != nil {
			idents = append(idents, decls.NewConstant(name, paramType(value), value))
		} else if i := e.scope.letIndex(name); i >= 0 && i < e.lets {
			if p, err := e.scope.lets[i].compile(); err != nil {
				failure = err
			} else {
				idents = append(idents, decls.NewVariable(name, p.result))
			}
		}
	}))
	if failure != nil {
		return nil, failure
	}
	base, err := e.scope.language.checker()
	if err != nil {
		return nil, err
	}
	cel := e.scope.language.env
	env, err := checker.NewEnv(cel.Container, cel.CELTypeProvider(), checker.ValidatedDeclarations(base), checker.CrossTypeNumericComparisons(true))
	if err != nil {
		return nil, err
	}
	return env, env.AddIdents(idents...)
}

func paramType(value ref.Val) *types.Type {
	if _, list := value.(traits.Lister); list {
		return types.NewListType(types.StringType)
	}
	return value.Type().(*types.Type)
}

// pathOf returns the names in a.b.c, or nil for any other kind of expression.
func pathOf(node ast.Expr) []string {
	switch node.Kind() {
	case ast.IdentKind:
		return []string{node.AsIdent()}
	case ast.SelectKind:
		if owner := pathOf(node.AsSelect().Operand()); owner != nil && !node.AsSelect().IsTestOnly() {
			return append(owner, node.AsSelect().FieldName())
		}
	}
	return nil
}

// IsCondition reports whether the expression compiles and gives a bool.
func (e *Expr) IsCondition() bool {
	p, err := e.compile()
	return err == nil && p.result.IsExactType(types.BoolType)
}

// Mentions reports whether the expression's text uses a name as a variable.
func (e *Expr) Mentions(name string) bool {
	parsed, _, err := e.parse()
	return err == nil && len(ast.MatchDescendants(ast.NavigateAST(parsed), func(node ast.NavigableExpr) bool {
		return node.Kind() == ast.IdentKind && node.AsIdent() == name
	})) > 0
}
