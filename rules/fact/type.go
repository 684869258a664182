// Package fact declares the typed, documented values that rules can read.
//
// A vocabulary is a set of objects whose fields are Go functions, so a fact is
// computed only when a rule asks for it. The same declarations type-check the
// rules and generate their reference.
package fact

import (
	"time"

	"cel.dev/cel-go/common/types"
	"cel.dev/cel-go/common/types/ref"
)

// A Shape is a type as rules and their authors see it.
type Shape struct {
	// Name is the type as the reference shows it.
	Name string
	CEL  *types.Type
	// Object is set for an object, and for a list or map of objects.
	Object *Object
}

// A Type gives Go values of type V a Shape.
type Type[V any] struct {
	Shape
	wrap func(V) ref.Val
}

// The scalar types. Bytes is an int and Share a double, named for the reader.
var (
	Bool     = scalar("bool", types.BoolType, func(v bool) ref.Val { return types.Bool(v) })
	Int      = scalar("int", types.IntType, func(v int) ref.Val { return types.Int(v) })
	Int64    = scalar("int", types.IntType, func(v int64) ref.Val { return types.Int(v) })
	Bytes    = scalar("int, bytes", types.IntType, Int64.wrap)
	Float    = scalar("double", types.DoubleType, func(v float64) ref.Val { return types.Double(v) })
	Share    = scalar("double, 0 to 1", types.DoubleType, Float.wrap)
	String   = scalar("string", types.StringType, func(v string) ref.Val { return types.String(v) })
	Duration = scalar("duration", types.DurationType, func(v time.Duration) ref.Val { return types.Duration{Duration: v} })
)

func scalar[V any](name string, cel *types.Type, wrap func(V) ref.Val) Type[V] {
	return Type[V]{Shape{Name: name, CEL: cel}, wrap}
}

var emptyList = types.NewRefValList(types.DefaultTypeAdapter, nil)

// List is the type of a slice.
func List[V any](of Type[V]) Type[[]V] {
	shape := Shape{"list of " + of.Name, types.NewListType(of.CEL), of.Object}
	return Type[[]V]{shape, func(values []V) ref.Val {
		if len(values) == 0 {
			return emptyList
		}
		wrapped := make([]ref.Val, len(values))
		for i, value := range values {
			wrapped[i] = of.wrap(value)
		}
		return types.NewRefValList(types.DefaultTypeAdapter, wrapped)
	}}
}
