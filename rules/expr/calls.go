package expr

import (
	"slices"
	"strings"

	celfunctions "cel.dev/cel-go/common/functions"
	"cel.dev/cel-go/common/types"
	"cel.dev/cel-go/common/types/ref"
	"cel.dev/cel-go/common/types/traits"
	"cel.dev/cel-go/interpreter"
)

// CEL counts a call's cost after it returns, which is too late for one whose
// work is the product of its arguments' sizes. These tell such calls beforehand.
var tooLarge = map[string]func(args []ref.Val) bool{
	"distinct":    func(args []ref.Val) bool { return size(args[0])*size(args[0]) > maxPairs },
	"indexOf":     comparesTooMuch,
	"lastIndexOf": comparesTooMuch,
	"like":        comparesTooMuch,
	"matches":     comparesTooMuch,
	"join":        func(args []ref.Val) bool { return len(args) > 1 && size(args[0])*size(args[1]) > maxText },
	"replace":     func(args []ref.Val) bool { return strings.Count(Show(args[0]), Show(args[1]))*size(args[2]) > maxText },
}

func comparesTooMuch(args []ref.Val) bool { return size(args[0])*size(args[1]) > maxPairs }

// size counts the bytes of a string, or the elements of a list.
func size(value ref.Val) int {
	switch value := value.(type) {
	case types.String:
		return len(value)
	case traits.Lister:
		return int(Number(value.Size()))
	}
	return 0
}

// boundCall makes a call fail at once where its arguments are too large.
func (l *Language) boundCall(step interpreter.InterpretableV2) (interpreter.InterpretableV2, error) {
	call, ok := step.(interpreter.InterpretableCall)
	if !ok || tooLarge[call.Function()] == nil {
		return step, nil
	}
	bindings, err := l.env.Functions()[call.Function()].Bindings()
	if err != nil {
		return nil, err
	}
	refuses := tooLarge[call.Function()]
	// The binding under the function's own name chooses among its overloads.
	binding := bindings[slices.IndexFunc(bindings, func(b *celfunctions.Overload) bool { return b.Operator == call.Function() })]
	return interpreter.NewCall(call.ID(), call.Function(), call.OverloadID(), call.Args(), func(args ...ref.Val) ref.Val {
		switch {
		case refuses(args):
			return types.WrapErr(ErrTooCostly)
		case !args[0].Type().HasTrait(binding.OperandTrait):
			return types.NoSuchOverloadErr()
		case len(args) == 1 && binding.Unary != nil:
			return binding.Unary(args[0])
		case len(args) == 2 && binding.Binary != nil:
			return binding.Binary(args[0], args[1])
		}
		return binding.Function(args...)
	}), nil
}
