package codefacts

import (
	"strings"

	"github.com/jvmadvise/jvmadvise/classfile"
	"github.com/jvmadvise/jvmadvise/classfile/flow"
	"github.com/jvmadvise/jvmadvise/classfile/program"
	"github.com/jvmadvise/jvmadvise/rules/fact"
)

var (
	callSubject = fact.NewObject[*site]("call", "Each call of a method or a constructor.")
	callType    = fact.NewObject[*site]("Call", "A call.")
)

func init() {
	defineSiteSubject(callSubject, "call", callType)
	fact.Key(callType, "owner", "The type that the code names; for `invokedynamic`, the class of the bootstrap method.", func(s *site) string { return s.Ref().Owner.Name })
	fact.Key(callType, "name", "The method's name; `<init>` for a constructor.", func(s *site) string { return s.Ref().Name })
	fact.Key(callType, "descriptor", "Its parameter and result types, as in `(I[B)V`.", func(s *site) string { return s.Ref().Descriptor })
	fact.Key(callType, "kind", "`virtual`, `interface`, `static`, `special` (a constructor or `super`) or `dynamic`.",
		func(s *site) string { return strings.TrimPrefix(s.Op().String(), "invoke") })
	fact.Define(callType, "qualified_name", fact.String, "The owner and the name, as in `java.lang.String.format`.", func(s *site) string { return s.Ref().Owner.Name + "." + s.Ref().Name })
	fact.Define(callType, "title", fact.String, "A short name for messages: `String.format`, `new Book`.", func(s *site) string { return memberTitle(s.Ref().Owner, s.Ref().Name) })
	fact.Define(callType, "class", classType, "The type that `owner` names.", func(s *site) *class { return s.code().class(s.Ref().Owner) })
	fact.Define(callType, "receiver", valueType, "The object that it is called on; of kind `none` if there is none.", func(s *site) *value {
		if !s.Op().HasReceiver() {
			return s.value(program.Value{Method: s.Method, ID: flow.None})
		}
		return s.value(s.Operand(0))
	})
	fact.Define(callType, "args", fact.List(valueType), "The arguments, without the receiver.", func(s *site) []*value { return wrap(s.Arguments(), s.value) })
	fact.Define(callType, "result", valueType, "What it returns; for a constructor, the new object.", func(s *site) *value {
		if s.Ref().Name == program.Constructor && s.Op() == classfile.Invokespecial {
			return s.value(s.Operand(0))
		}
		return s.value(s.Result())
	})
	fact.Optional(callType, "target", methodType, "The scanned method that it runs, if it can run only one.", supplyGuard, func(s *site) (*method, bool) {
		if target := s.SoleTarget(); target != nil {
			return s.code().method(target), true
		}
		return nil, false
	})
}
