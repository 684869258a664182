package expr

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"cel.dev/cel-go/common"
	"cel.dev/cel-go/common/ast"
	"cel.dev/cel-go/common/types"

	"github.com/jvmadvise/jvmadvise/suggest"
)

// explain turns the first of CEL's complaints into an error for the author.
func (e *Expr) explain(issues *common.Errors, tree *ast.AST, source common.Source) error {
	if len(issues.GetErrors()) == 0 {
		return nil
	}
	first := issues.GetErrors()[0]
	runes, _ := source.LocationOffset(first.Location)
	text := []rune(e.text)
	offset := len(string(text[:min(max(int(runes), 0), len(text))]))
	if strings.HasPrefix(e.text[offset:], ".") {
		offset++
	}
	return e.blame(offset, errors.New(e.reword(first, tree)))
}

func (e *Expr) reword(issue *common.Error, tree *ast.AST) string {
	message := strings.ReplaceAll(issue.Message, "google.protobuf.Duration", "duration")
	if strings.HasPrefix(message, "found no matching overload") && strings.Contains(message, "int") && strings.Contains(message, "double") {
		return message + "; CEL does not mix int and double: convert with double(x) or int(x)"
	}
	if strings.HasPrefix(message, "Syntax error") && strings.ContainsAny(e.text, "\u00a0“”‘’") {
		return message + "; replace no-break spaces and curly quotes with plain ones"
	}
	if tree == nil || !strings.HasPrefix(message, "unde") { // undefined field, undeclared reference
		return message
	}
	nodes := ast.MatchDescendants(ast.NavigateAST(tree), func(n ast.NavigableExpr) bool { return n.ID() == issue.ExprID })
	if len(nodes) == 0 {
		return message
	}
	switch node := nodes[0]; node.Kind() {
	case ast.SelectKind:
		name, owner := node.AsSelect().FieldName(), node.AsSelect().Operand()
		if object := e.scope.language.objects[tree.GetType(owner.ID()).TypeName()]; object != nil {
			label := object.Name
			if path := pathOf(owner); path != nil {
				label = strings.Join(path, ".")
			}
			return fmt.Sprintf("%s has no field %q%s", label, name, suggest.Hint(name, object.Names()))
		}
	case ast.IdentKind:
		name := node.AsIdent()
		if parent, ok := node.Parent(); ok && name == "params" && parent.Kind() == ast.SelectKind {
			name += "." + parent.AsSelect().FieldName()
		}
		return fmt.Sprintf("a rule on %s has no %q%s", e.scope.subject.Name, name, suggest.Hint(name, e.scope.names(e.lets)))
	case ast.CallKind:
		name := node.AsCall().FunctionName()
		return fmt.Sprintf("there is no function %q%s", name, suggest.Hint(name, slices.Sorted(maps.Keys(e.scope.language.env.Functions()))))
	}
	return message
}

func wrongType(got *types.Type, allowed []*types.Type) error {
	names := make([]string, len(allowed))
	for i, t := range allowed {
		names[i] = t.String()
	}
	return fmt.Errorf("the expression gives %s, not %s", got, strings.Join(names, " or "))
}
