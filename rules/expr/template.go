package expr

import (
	"errors"
	"strings"

	"github.com/jvmadvise/jvmadvise/rules/fact"
)

// A Template is text with expressions in double braces.
type Template struct {
	// literals has one more entry than exprs; they alternate.
	literals []string
	exprs    []*Expr
}

// Template adds a template to the scope.
func (s *Scope) Template(text string, blame Blame) (Template, error) {
	var t Template
	for offset := 0; ; {
		literal, rest, found := strings.Cut(text[offset:], "{{")
		t.literals = append(t.literals, literal)
		if !found {
			return t, nil
		}
		start, length := len(text)-len(rest), expressionLength(rest)
		if length < 0 {
			return t, blame(start-2, errors.New("this {{ has no }}"))
		}
		t.exprs = append(t.exprs, s.Expr(rest[:length], func(at int, err error) error { return blame(start+at, err) }))
		offset = start + length + 2
	}
}

// expressionLength finds the closing braces, outside strings and map literals.
func expressionLength(text string) int {
	var quote byte
	depth := 0
	for i := 0; i < len(text); i++ {
		switch c := text[i]; {
		case quote != 0 && c == '\\':
			i++
		case quote != 0:
			if c == quote {
				quote = 0
			}
		case c == '"' || c == '\'':
			quote = c
		case c == '{':
			depth++
		case c == '}' && depth > 0:
			depth--
		case strings.HasPrefix(text[i:], "}}"):
			return i
		}
	}
	return -1
}

// Exprs returns the template's expressions.
func (t Template) Exprs() []*Expr { return t.exprs }

// Render fills the template in, on one line. A value that needs an unknown
// fact reads "unknown", and makes the text not whole.
func (t Template) Render(b *Binding) (text string, whole bool, err error) {
	var out strings.Builder
	whole = true
	for i, literal := range t.literals {
		out.WriteString(literal)
		if i == len(t.exprs) {
			break
		}
		value, err := t.exprs[i].Eval(b)
		if _, unknown := errors.AsType[*fact.Unknown](err); unknown {
			out.WriteString("unknown")
			whole = false
		} else if err != nil {
			return "", false, err
		} else {
			out.WriteString(Show(value))
		}
	}
	return strings.Join(strings.Fields(out.String()), " "), whole, nil
}
