// Package yamlfile decodes the YAML that people write by hand, strictly, with
// errors that give the place and the likely fix. It takes no tags, anchors or
// aliases.
package yamlfile

import (
	"errors"
	"fmt"
	"reflect"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/goccy/go-yaml"
	"github.com/goccy/go-yaml/ast"
	"github.com/goccy/go-yaml/lexer"
	"github.com/goccy/go-yaml/parser"
	"github.com/goccy/go-yaml/token"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/jvmadvise/jvmadvise/suggest"
)

// A File is parsed YAML.
type File struct {
	Name string
	// Documents are the bodies of its documents, empty ones aside.
	Documents []ast.Node
	text      string
}

// Parse reads a file in UTF-8, or in the encoding that its BOM names.
func Parse(name string, data []byte) (*File, error) {
	data, _, err := transform.Bytes(unicode.BOMOverride(encoding.UTF8Validator), data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w; save the file as UTF-8", name, err)
	}
	f := &File{Name: name, text: strings.ReplaceAll(string(data), "\r\n", "\n")}
	tokens := lexer.Tokenize(f.text + "\n") // it drops a tag that ends the text
	if err := f.checkTokens(tokens); err != nil {
		return nil, err
	}
	parsed, err := parser.Parse(tokens, 0)
	if err != nil {
		return nil, f.explain(err, func(string) string { return f.syntaxAdvice() })
	}
	for _, document := range parsed.Docs {
		if document.Body != nil && document.Body.Type() != ast.DirectiveType {
			f.Documents = append(f.Documents, document.Body)
		}
	}
	return f, nil
}

const quoteAdvice = `; put text that holds ": " or " #", or starts with a sign, in a block: "key: |", then the text indented below`

// syntaxAdvice names the likeliest cause of a syntax error.
func (f *File) syntaxAdvice() string {
	for _, trap := range [][2]string{
		{"\n<<<<<<<", "resolve the merge conflict"},
		{"\n```", "remove the Markdown fence"},
		{"\u00a0", "replace the no-break spaces with plain ones"},
		{"\n\t", "indent with spaces, not tabs"},
	} {
		if strings.Contains("\n"+f.text, trap[0]) {
			return "; " + trap[1]
		}
	}
	return quoteAdvice
}

// Decode fills a struct from a document. A key that the struct lacks is an
// error, and so is a version above the newest.
func Decode[T any](f *File, document ast.Node, newest int, into *T) error {
	if err := f.checkVersion(document, newest); err != nil {
		return err
	}
	err := yaml.NodeToValue(document, into, yaml.DisallowUnknownField())
	if err == nil {
		return nil
	}
	return f.explain(err, func(word string) string {
		if _, unknown := errors.AsType[*yaml.UnknownFieldError](err); unknown {
			return suggest.Hint(word, keysOf(reflect.TypeFor[T]()))
		}
		return ""
	})
}

// keysOf lists the YAML keys of a type and of all that it holds.
func keysOf(t reflect.Type) []string {
	var keys []string
	switch t.Kind() {
	case reflect.Pointer, reflect.Slice, reflect.Map:
		return keysOf(t.Elem())
	case reflect.Struct:
		for field := range t.Fields() {
			if key := field.Tag.Get("yaml"); key != "" && key != "-" {
				keys = append(append(keys, key), keysOf(field.Type)...)
			}
		}
	}
	return keys
}

func (f *File) explain(err error, hint func(word string) string) error {
	if at, ok := errors.AsType[*NodeError](err); ok {
		return f.Errorf(PositionOf(at.Node), "%w", at.Err)
	}
	located, ok := errors.AsType[yaml.Error](err)
	if !ok || located.GetToken() == nil {
		return fmt.Errorf("%s: %w", f.Name, err)
	}
	at, message := located.GetToken(), located.GetMessage()
	if mismatch, ok := errors.AsType[*yaml.TypeError](err); ok {
		message = "expected " + describe(mismatch.DstType)
	}
	if strings.Contains(message, "already defined") {
		hint = func(string) string { return `; give each key once, and put "---" between documents` }
	}
	return f.Errorf(positionOf(at), "%s%s", message, hint(at.Value))
}

func describe(t reflect.Type) string {
	switch t.Kind() {
	case reflect.Bool:
		return "true or false"
	case reflect.Int:
		return "a whole number"
	case reflect.Slice:
		return "a list"
	case reflect.Struct, reflect.Map:
		return "keys and values"
	}
	return "text"
}

// A NodeError is how a custom decoder says where it failed.
type NodeError struct {
	Node ast.Node
	Err  error
}

func (e *NodeError) Error() string { return e.Err.Error() }

// A Position is a line and a column, counted from 1.
type Position struct{ Line, Column int }

// PositionOf returns where a node is.
func PositionOf(node ast.Node) Position { return positionOf(node.GetToken()) }

func positionOf(t *token.Token) Position { return Position{t.Position.Line, t.Position.Column} }

// Errorf returns an error about a place in the file.
func (f *File) Errorf(at Position, format string, args ...any) error {
	return fmt.Errorf("%s:%d:%d: %w", f.Name, at.Line, at.Column, fmt.Errorf(format, args...))
}

// Locate maps a byte offset in a scalar to its place in the file. YAML keeps
// no such map through quoting and folding, so it looks for the text itself.
func (f *File) Locate(text Text, offset int) Position {
	lines := strings.Split(f.text, "\n")
	start := strings.LastIndexByte(text.Value[:offset], '\n') + 1
	wanted, _, _ := strings.Cut(text.Value[start:], "\n")
	first := max(text.At.Line-1, 0) + strings.Count(text.Value[:start], "\n")
	for i := first; i < min(first+2, len(lines)); i++ {
		if column := strings.LastIndex(lines[i], wanted); column >= 0 && wanted != "" {
			return Position{i + 1, utf8.RuneCountInString(lines[i][:column+offset-start]) + 1}
		}
	}
	return text.At
}

// checkVersion refuses a document from a later release, before decoding
// stumbles over that release's keys.
func (f *File) checkVersion(document ast.Node, newest int) error {
	mapping, ok := document.(*ast.MappingNode)
	if !ok {
		return f.Errorf(PositionOf(document), "expected keys and values")
	}
	for _, pair := range mapping.Values {
		if pair.Key.GetToken().Value != "version" {
			continue
		}
		if version, err := strconv.Atoi(pair.Value.GetToken().Value); err != nil || version < 1 || version > newest {
			return f.Errorf(PositionOf(pair.Value), "this jvmadvise reads formats up to version %d; correct the number, or upgrade", newest)
		}
	}
	return nil
}

// Inline stands for text that came from no file, so that errors can place it alike.
func Inline(name, text string) (*File, Text) {
	return &File{Name: name, text: text}, Text{Value: text, At: Position{1, 1}}
}
