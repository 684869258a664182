package rules

import (
	"encoding"

	"cel.dev/cel-go/common/types"

	"github.com/jvmadvise/jvmadvise/rules/expr"
	"github.com/jvmadvise/jvmadvise/rules/spec"
	"github.com/jvmadvise/jvmadvise/yamlfile"
)

// A grade is a severity or a confidence: a bare word, or CEL that gives one.
type grade[G any, P interface {
	*G
	encoding.TextUnmarshaler
}] struct {
	fixed    G
	computed *expr.Expr
	blame    expr.Blame
}

func (g *grade[G, P]) compile(r *Rule, text yamlfile.Text, absent G) {
	g.fixed, g.blame = absent, r.blame(text)
	if !text.Given() {
		return
	}
	err := P(&g.fixed).UnmarshalText([]byte(text.Value))
	switch {
	case err == nil:
	case spec.IsName(text.Value) && !r.scope.Has(text.Value):
		r.errs = append(r.errs, g.blame(0, err))
	default:
		g.computed = r.expr(text, types.StringType)
	}
}

func (g *grade[G, P]) eval(b *expr.Binding) (G, error) {
	result := g.fixed
	if g.computed == nil {
		return result, nil
	}
	word, err := g.computed.Eval(b)
	if err != nil {
		return result, err
	}
	if err := P(&result).UnmarshalText([]byte(word.(types.String))); err != nil {
		return result, g.blame(0, err)
	}
	return result, nil
}
