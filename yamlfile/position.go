package yamlfile

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/goccy/go-yaml/ast"
	"github.com/goccy/go-yaml/token"
)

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
