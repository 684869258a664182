package yamlfile

import (
	"errors"
	"slices"
	"strings"

	"github.com/goccy/go-yaml/ast"
)

// Text is a scalar as it was written, with its place. Its zero value is absent.
type Text struct {
	Value string
	At    Position
}

// Given reports whether there is any text.
func (t Text) Given() bool { return t.Value != "" }

// UnmarshalYAML implements yaml.NodeUnmarshaler.
func (t *Text) UnmarshalYAML(node ast.Node) error {
	t.At = PositionOf(node)
	switch node := node.(type) {
	case *ast.LiteralNode:
		t.Value = strings.TrimSpace(node.Value.Value)
	case *ast.NullNode:
	case ast.ScalarNode:
		t.Value = strings.TrimSpace(node.GetToken().Value)
	default:
		return &NodeError{node, errors.New("expected text" + quoteAdvice)}
	}
	return nil
}

// Texts is a list of scalars. One scalar stands for a list of one.
type Texts []Text

// UnmarshalYAML implements yaml.NodeUnmarshaler.
func (t *Texts) UnmarshalYAML(node ast.Node) error {
	nodes := []ast.Node{node}
	if list, ok := node.(*ast.SequenceNode); ok {
		nodes = list.Values
	}
	*t = make(Texts, len(nodes))
	for i, node := range nodes {
		if err := (*t)[i].UnmarshalYAML(node); err != nil {
			return err
		}
	}
	*t = slices.DeleteFunc(*t, func(text Text) bool { return !text.Given() })
	return nil
}

// Values returns the texts without their places. It is never nil.
func (t Texts) Values() []string {
	values := make([]string, len(t))
	for i, text := range t {
		values[i] = text.Value
	}
	return values
}

// Named is a mapping of scalars that keeps its order.
type Named []struct{ Name, Text Text }

// UnmarshalYAML implements yaml.NodeUnmarshaler.
func (n *Named) UnmarshalYAML(node ast.Node) error {
	mapping, ok := node.(*ast.MappingNode)
	if !ok {
		return &NodeError{node, errors.New("expected keys and values")}
	}
	*n = make(Named, len(mapping.Values))
	for i, pair := range mapping.Values {
		entry := &(*n)[i]
		if err := errors.Join(entry.Name.UnmarshalYAML(pair.Key), entry.Text.UnmarshalYAML(pair.Value)); err != nil {
			return err
		}
	}
	return nil
}

// Has reports whether one of the texts is the value.
func (t Texts) Has(value string) bool {
	return slices.ContainsFunc(t, func(text Text) bool { return text.Value == value })
}
