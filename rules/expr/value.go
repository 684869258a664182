package expr

import (
	"fmt"
	"strconv"
	"strings"

	"cel.dev/cel-go/common/types"
	"cel.dev/cel-go/common/types/ref"
	"cel.dev/cel-go/common/types/traits"

	"github.com/jvmadvise/jvmadvise/units"
)

// Number converts an int, a double or a duration; anything else is 0.
func Number(value ref.Val) float64 {
	switch value := value.(type) {
	case types.Int:
		return float64(value)
	case types.Double:
		return float64(value)
	case types.Duration:
		return float64(value.Duration)
	}
	return 0
}

// Show formats a value for people.
func Show(value ref.Val) string {
	switch value := value.(type) {
	case types.Int:
		return units.Count(int64(value))
	case types.Double:
		return units.Number(float64(value))
	case types.Duration:
		return units.Duration(value.Duration)
	case types.String:
		return string(value)
	case traits.Lister:
		return join(value, Show, ", ")
	}
	return Literal(value)
}

// Literal formats a value as a rule would write it.
func Literal(value ref.Val) string {
	switch value := value.(type) {
	case types.Int, types.Uint, types.Bool:
		return fmt.Sprint(value.Value())
	case types.Double:
		text := strconv.FormatFloat(float64(value), 'g', 6, 64)
		if !strings.ContainsAny(text, ".eIN") {
			text += ".0"
		}
		return text
	case types.Duration:
		return fmt.Sprintf("duration(%q)", strings.Replace(value.String(), "µ", "u", 1))
	case types.String:
		return strconv.Quote(string(value))
	case traits.Lister:
		return "[" + join(value, Literal, ", ") + "]"
	case *types.Err:
		return "unknown"
	}
	// The Go value behind an object may hold secrets, and is never printed.
	return "<" + value.Type().TypeName() + ">"
}

func join(list traits.Lister, format func(ref.Val) string, separator string) string {
	var parts []string
	for each := list.Iterator(); each.HasNext() == types.True; {
		parts = append(parts, format(each.Next()))
	}
	return strings.Join(parts, separator)
}
