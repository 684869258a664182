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

	"github.com/goccy/go-yaml"
	"github.com/goccy/go-yaml/ast"
	"github.com/goccy/go-yaml/lexer"
	"github.com/goccy/go-yaml/parser"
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
	if int64(len(data)) > maxBytes {
		return nil, tooLarge(name, maxBytes)
	}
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
