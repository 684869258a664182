package codefacts

import (
	"github.com/jvmadvise/jvmadvise/classfile"
	"github.com/jvmadvise/jvmadvise/classfile/flow"
	"github.com/jvmadvise/jvmadvise/classfile/program"
	"github.com/jvmadvise/jvmadvise/rules/fact"
)

func init() {
	fact.Define(siteType, "loops", fact.List(loopType), "The loops of its method around it, innermost first.", (*site).loops)

	fact.Define(siteType, "always", fact.Bool, "Whether it runs on every turn of the innermost loop around it, or outside loops, on every call that returns.",
		func(s *site) bool { return s.graph().Always(s.Node) })
	fact.Define(siteType, "usual", fact.Bool, "Like `always`, but up to three tests may turn cases away, such as empty lines, if none picks out a single case.", (*site).Usual)
	fact.Define(siteType, "scales", fact.Bool, "Whether it is `in_loop`, and the turns are as many as a stream has input, or as an argument says or holds.", (*site).scales)
	fact.Define(siteType, "few_turns", fact.Bool, "Whether it is in loops, and constants hold them to 16 turns in all.", (*site).fewTurns)

	fact.Define(siteType, "extent", fact.String, "What the innermost loop around it, or else its callback, runs through: all the `input` from a file, a stream or a query; "+
		"the `elements` of a primitive array, or a string's characters or lines; another `argument`; `many`, for a constant 1,000 or more; "+
		"what is `few` by nature, such as the parts of a name, reflection's lists or a resource; or empty if unknown.",
		func(s *site) string { return string(s.Extent()) })
	fact.Optional(siteType, "driver", siteType, "The nearest site that runs for most pieces of some `input`, or for each item or request as in a comparator or a servlet, and usually leads here: "+
		"itself, or a call at most two methods up, all without a `purpose`.", supplyGuard,
		func(s *site) (*site, bool) {
			if driver, ok := s.Driver(); ok {
				return s.code().site(driver), true
			}
			return nil, false
		})

	fact.Optional(loopType, "over", valueType, "The collection, array, string, stream or count that it runs through.", supplyGuard, func(s *site) (*value, bool) {
		over, ok := s.Over()
		return s.value(over), ok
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

	fact.Define(methodType, "conditions", fact.List(valueType), "The values that its branches test.", func(m *method) (values []*value) {
		for _, s := range m.sitesOf(m.Sites, classfile.Branch) {
			values = append(values, wrap(s.Arguments(), s.value)...)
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

func (s *site) loops() (loops []*site) {
	for loop := s.loop(); loop != nil; loop = loop.Parent {
		loops = append(loops, s.at(loop.Header))
	}
	return loops
}

func (s *site) scales() bool {
	if s.loop() == nil || s.Cold() {
		return false
	}
	over, ok := s.Over()
	return ok && (s.value(over).kind() == "parameter" || over.Type() != nil && over.Type().Reader())
}

func (s *site) fewTurns() bool {
	total := int64(1)
	for _, loop := range s.loops() {
		turns, known := loop.Turns()
		if total *= turns; !known || turns > program.FewItems || total > program.FewItems {
			return false
		}
	}
	return s.loop() != nil
}

func (s *site) counter() string {
	switch counter, limit, ok := s.graph().Counted(s.loop()); {
	case !ok || !s.graph().Invariant(limit, s.loop()):
		return ""
	case counter.Long:
		return "long"
	}
	return "int"
}
