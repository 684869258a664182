package fact

import (
	"cel.dev/cel-go/common/types"
	"cel.dev/cel-go/common/types/ref"
)

// Map is the type of a map by name. It is for looking names up: a rule that
// iterates over it sees them in no fixed order.
func Map[V any](of Type[V]) Type[map[string]V] {
	shape := Shape{"map of " + of.Name, types.NewMapType(types.StringType, of.CEL), of.Object}
	return Type[map[string]V]{shape, func(values map[string]V) ref.Val {
		wrapped := make(map[ref.Val]ref.Val, len(values))
		for name, value := range values {
			wrapped[types.String(name)] = of.wrap(value)
		}
		return types.NewRefValMap(types.DefaultTypeAdapter, wrapped)
	}}
}
