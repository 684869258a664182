package yamlfile

import (
	"errors"
	"fmt"
	"reflect"
	"strings"

	"github.com/goccy/go-yaml"
	"github.com/goccy/go-yaml/ast"
)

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

// A NodeError is how a custom decoder says where it failed.
type NodeError struct {
	Node ast.Node
	Err  error
}

func (e *NodeError) Error() string { return e.Err.Error() }
