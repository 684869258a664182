package codefacts

import (
	"cmp"
	"slices"

	"github.com/jvmadvise/jvmadvise/classfile"
	"github.com/jvmadvise/jvmadvise/classfile/flow"
	"github.com/jvmadvise/jvmadvise/classfile/program"
	"github.com/jvmadvise/jvmadvise/rules/fact"
)

// A value is seen from a site, whose loop is the one that facts speak of.
type value struct {
	from *site
	program.Value
}

var valueType = fact.NewObject[*value]("Value", "An operand or a result, followed through local variables and casts.")

// value sees one from another method from where it is computed, or else from that method's start.
func (s *site) value(v program.Value) *value {
	switch {
	case v.Method == s.Method:
		return &value{s, v}
	case v.Method.Graph.IsNode(v.ID):
		return &value{s.code().site(v.Site()), v}
	}
	return &value{s.code().site(v.Method.At(0)), v}
}

func (v *value) graph() *flow.Graph { return v.Method.Graph }

func init() {
	fact.Key(valueType, "kind", "Where it comes from: `constant`, `null`, `this`, `parameter`, `field`, `element` (of an array), `call`, `new`, `lambda`, "+
		"`caught`, `computed`, `mixed` (from several of these) or `none`.", (*value).kind)
	fact.Define(valueType, "name", fact.String, "The field or, in code compiled with `-g`, the local variable that holds it; else empty.", (*value).Name)
	fact.Define(valueType, "method", methodType, "The method that it is a value of.", func(v *value) *method { return v.from.method })
	fact.Define(valueType, "type", classType, "The type that the code gives it; the name is empty for a primitive or null.", func(v *value) *class {
		if t := v.Type(); t != nil {
			return v.from.code().class(t)
		}
		return v.from.code().unknownType("")
	})
	fact.Define(valueType, "is_constant", fact.Bool, "Whether it is a literal, or a final field that is assigned one.", func(v *value) bool { return v.Settled().Op().Kind() == classfile.Constant })
	fact.Optional(valueType, "text", fact.String, "The string, if it is a constant one.", supplyGuard, func(v *value) (string, bool) {
		settled := v.Settled()
		return settled.Method.Graph.Text(settled.ID)
	})
	fact.Optional(valueType, "number", fact.Int64, "The number, if it is a constant int, long, char or boolean.", supplyGuard, func(v *value) (int64, bool) {
		settled := v.Settled()
		return settled.Method.Graph.Int(settled.ID)
	})
	fact.Optional(valueType, "field", fieldType, "The field that it is read from, if its class was given.", supplyGuard, func(v *value) (*field, bool) { return v.from.code().fieldIfAny(v.Field()) })
	fact.Optional(valueType, "call", callType, "The call that returns it.", supplyGuard, func(v *value) (*site, bool) { return v.madeBy(classfile.Invoke) })
	fact.Optional(valueType, "allocation", allocationType, "The `new` that makes it.", supplyGuard, func(v *value) (*site, bool) { return v.madeBy(classfile.Allocate) })
	fact.Define(valueType, "pipeline", fact.List(callType), "The chain of calls that gives it, last first: `c` and `b` for `a.b().c()`.", (*value).pipeline)
	fact.Define(valueType, "bodies", fact.List(methodType), "The scanned code that it runs, if it is a lambda, a method reference or a new anonymous class.", func(v *value) []*method {
		if closure := v.Closure(); closure != nil {
			return wrap(closure.Bodies, v.from.code().method)
		}
		return nil
	})
	fact.Define(valueType, "sources", fact.List(valueType), "What it can be: itself, or for a `mixed` value each alternative.", func(v *value) []*value { return wrap(v.Sources(), v.from.value) })
	fact.Define(valueType, "origins", fact.List(valueType), "Its sources, followed on into what is assigned to fields and what methods return; without null.",
		func(v *value) []*value { return wrap(v.Origins(), v.from.value) })
	fact.Define(valueType, "classes", fact.List(fact.String), "The classes that it can have, if each of its origins is a `new`; else empty.", (*value).classes)

	fact.Define(valueType, "invariant", fact.Bool, "Whether it is the same on each turn of the innermost loop around the site; false outside loops.", func(v *value) bool {
		loop := v.graph().LoopOf(v.from.Node)
		return loop != nil && v.graph().Invariant(v.ID, loop)
	})
	fact.Define(valueType, "carried", fact.Bool, "Whether it is computed, through local variables, from what the site gave on an earlier turn of a loop.",
		func(v *value) bool { return v.graph().Carried(v.from.Node, v.ID) })

	meets := func(fate program.Fate) func(*value) bool { return func(v *value) bool { return v.Fate()&fate != 0 } }
	fact.Define(valueType, "stored", fact.Bool, "Whether it, or something that holds it, is put in a field, an array or a collection.", meets(program.Stored))
	fact.Define(valueType, "returned", fact.Bool, "Whether it, or something that holds it, is returned.", meets(program.Returned))
	fact.Define(valueType, "escapes", fact.Bool, "Whether it is stored, returned, thrown, or passed to code that was not followed.",
		meets(program.Stored|program.Returned|program.Thrown|program.Passed))
	fact.Define(valueType, "reported", fact.Bool, "Whether it is a text that goes into a log, a dialog or an exception, alone or as a part.", (*value).Reported)
	fact.Optional(valueType, "device", valueType, "The file, socket or compressor that it reaches with no buffer between, if it is such a stream, or a caller passes one for it.", supplyGuard,
		func(v *value) (*value, bool) {
			if device, ok := v.Device(); ok {
				return v.from.value(device), true
			}
			return nil, false
		})
	fact.Define(valueType, "calls", fact.List(callType), "The calls on it in its method, its constructor among them.", func(v *value) []*site { return v.callsTaking(true) })
	fact.Define(valueType, "passed_to", fact.List(callType), "The calls in its method that take it as an argument.", func(v *value) []*site { return v.callsTaking(false) })
	fact.Define(valueType, "used_by", fact.List(fact.String), "The instructions that take it, as in `arraylength`, `aaload` or `putfield`.", func(v *value) []string {
		return wrap(v.graph().Uses(v.ID), func(use flow.Use) string { return v.Method.At(use.Node).Op().String() })
	})
}

var kindNames = map[classfile.Kind]string{
	classfile.Constant: "constant", classfile.FieldAccess: "field", classfile.ArrayLoad: "element",
	classfile.Invoke: "call", classfile.Allocate: "new",
}

func (v *value) kind() string {
	source := v.Uncast()
	_, isParameter := v.graph().ParameterIndex(source.ID)
	switch op := source.Op(); {
	case source.ID == flow.None:
		return "none"
	case source.ID == flow.Caught:
		return "caught"
	case source.This():
		return "this"
	case isParameter:
		return "parameter"
	case !v.graph().IsNode(source.ID):
		return "mixed"
	case op == classfile.AconstNull:
		return "null"
	case source.Site().MakesLambda():
		return "lambda"
	default:
		return cmp.Or(kindNames[op.Kind()], "computed")
	}
}

func (v *value) madeBy(kind classfile.Kind) (*site, bool) {
	if source := v.Uncast(); source.Op().Kind() == kind {
		return v.from.at(source.Site().Node), true
	}
	return nil, false
}

func (v *value) pipeline() (calls []*site) {
	for call, ok := v.madeBy(classfile.Invoke); ok; call, ok = call.value(call.Operand(0)).madeBy(classfile.Invoke) {
		if calls = append(calls, call); !call.Op().HasReceiver() {
			break
		}
	}
	return calls
}

func (v *value) classes() (names []string) {
	for _, origin := range v.Origins() {
		if origin.Op().Kind() != classfile.Allocate {
			return nil
		}
		names = append(names, origin.Type().Name)
	}
	slices.Sort(names)
	return slices.Compact(names)
}

func (v *value) callsTaking(asReceiver bool) (calls []*site) {
	for _, use := range v.graph().Uses(v.Uncast().ID) {
		if s := v.Method.At(use.Node); s.Op().Kind() == classfile.Invoke && (use.Operand == 0 && s.Op().HasReceiver()) == asReceiver {
			calls = append(calls, v.from.at(use.Node))
		}
	}
	return calls
}
