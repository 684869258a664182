package codefacts

import (
	"github.com/jvmadvise/jvmadvise/classfile"
	"github.com/jvmadvise/jvmadvise/rules/fact"
)

var (
	allocationSubject = fact.NewObject[*site]("allocation", "Each `new` of an object or an array.")
	allocationType    = fact.NewObject[*site]("Allocation", "The making of an object or an array.")
)

func init() {
	defineSiteSubject(allocationSubject, "allocation", allocationType)
	fact.Key(allocationType, "type", "The name of what is made, as in `java.util.HashMap` or `byte[]`.", func(s *site) string { return s.Result().Type().Name })
	fact.Key(allocationType, "kind", "`object` or `array`.", func(s *site) string {
		if s.Op() == classfile.New {
			return "object"
		}
		return "array"
	})
	fact.Define(allocationType, "value", valueType, "What is made.", func(s *site) *value { return s.value(s.Result()) })
	fact.Define(allocationType, "args", fact.List(valueType), "The arguments of the constructor, or the lengths of the array.", func(s *site) []*value {
		if constructor, ok := s.graph().Constructor(s.Result().ID); ok {
			return wrap(s.Method.At(constructor).Arguments(), s.value)
		}
		return wrap(s.Arguments(), s.value)
	})
}
