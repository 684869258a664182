package html

import (
	"fmt"
	"html/template"
	"regexp"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/renderer"
	"github.com/yuin/goldmark/util"
)

// markdown renders a rule's documentation, which may come from anyone's rule
// file. goldmark drops links to scripts by itself.
func markdown(text string) (template.HTML, error) {
	var out strings.Builder
	err := goldmark.New(
		// The page's policy refuses style attributes.
		goldmark.WithExtensions(extension.NewTable(extension.WithTableCellAlignMethod(extension.TableCellAlignAttribute))),
		goldmark.WithRendererOptions(renderer.WithNodeRenderers(util.Prioritized(inert{}, 0))),
	).Convert([]byte(text), &out)
	return template.HTML(out.String()), err
}

// inert shows HTML as the text that was written, such as List<String>, and an
// image as its description.
type inert struct{}

func (inert) RegisterFuncs(r renderer.NodeRendererFuncRegisterer) {
	render := func(w util.BufWriter, source []byte, node ast.Node, entering bool) (ast.WalkStatus, error) {
		if !entering {
			return ast.WalkContinue, nil
		}
		switch node := node.(type) {
		case *ast.RawHTML:
			template.HTMLEscape(w, node.Segments.Value(source))
		case *ast.HTMLBlock:
			template.HTMLEscape(w, node.Lines().Value(source))
			if node.HasClosure() {
				template.HTMLEscape(w, node.ClosureLine.Value(source))
			}
		}
		return ast.WalkContinue, nil
	}
	for _, kind := range []ast.NodeKind{ast.KindRawHTML, ast.KindHTMLBlock, ast.KindImage} {
		r.Register(kind, render)
	}
}

var option = regexp.MustCompile(`(^|[ (])(-(?:X|-[a-z])(?:[^ ;)]*[^ ;).,:])?)`)

// markOptions sets the JVM options and flags in a sentence as code.
func markOptions(text string) template.HTML {
	var out strings.Builder
	done := 0
	for _, match := range option.FindAllStringSubmatchIndex(text, -1) {
		start, end := match[4], match[5]
		fmt.Fprintf(&out, `%s<code class="option">%s</code>`, template.HTMLEscapeString(text[done:start]), template.HTMLEscapeString(text[start:end]))
		done = end
	}
	return template.HTML(out.String() + template.HTMLEscapeString(text[done:]))
}
