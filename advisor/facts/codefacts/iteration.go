package codefacts

import (
	"github.com/jvmadvise/jvmadvise/classfile/flow"
	"github.com/jvmadvise/jvmadvise/classfile/program"
	"github.com/jvmadvise/jvmadvise/rules/fact"
)

func init() {
	fact.Define(siteType, "loops", fact.List(loopType), "The loops of its method around it, innermost first.", func(s *site) (loops []*site) {
		for loop := s.loop(); loop != nil; loop = loop.Parent {
			loops = append(loops, s.at(loop.Header))
		}
		return loops
	})

	fact.Define(loopType, "counter", fact.String, "`int` or `long` if a variable that moves in constant steps ends it at a fixed limit; else empty.", (*site).counter)
	fact.Optional(loopType, "turns", fact.Int64, "Its most turns, to within one, if constants give them.", supplyGuard, (*site).Turns)
	fact.Define(loopType, "conditions", fact.List(valueType), "The values that are tested to end it.", func(s *site) (values []*value) {
		for _, exit := range s.graph().Exits(s.loop()) {
			for _, id := range s.graph().Compared(exit) {
				values = append(values, s.value(program.Value{Method: s.Method, ID: id}))
			}
		}
		return values
	})

	fact.Define(valueType, "shared", fact.Bool, "Whether all turns see the same one: it is `invariant`, or outside loops, it is `this`, a field of it, a static field or captured by the callback.",
		func(v *value) bool { return v.from.Fixed(v.Value) })
	fact.Define(valueType, "is_counter", fact.Bool, "Whether a loop around the site moves it in constant steps.", func(v *value) bool {
		counter, ok := v.graph().CounterOf(v.ID)
		return ok && counter.Loop.Contains(v.from.loop())
	})
	fact.Optional(valueType, "element_of", valueType, "The collection whose iterator gives it.", supplyGuard, func(v *value) (*value, bool) {
		collection, ok := v.Iterated()
		return v.from.value(collection), ok
	})
	fact.Define(valueType, "operands", fact.List(valueType), "What a `computed` value or an `element` is taken from.", func(v *value) []*value {
		if kind := v.kind(); kind != "computed" && kind != "element" {
			return nil
		}
		return wrap(v.Uncast().Site().Arguments(), v.from.value)
	})
}

func (s *site) loop() *flow.Loop { return s.graph().LoopOf(s.Node) }

func (s *site) counter() string {
	switch counter, limit, ok := s.graph().Counted(s.loop()); {
	case !ok || !s.graph().Invariant(limit, s.loop()):
		return ""
	case counter.Long:
		return "long"
	}
	return "int"
}
