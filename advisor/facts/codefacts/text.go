package codefacts

import "github.com/jvmadvise/jvmadvise/rules/fact"

func init() {
	fact.Define(callType, "parts", fact.List(valueType), "What it joins, if it ends a string concatenation, however the compiler spells `+`; else empty. Literals may be left out.",
		func(s *site) []*value { return wrap(s.Parts(), s.value) })
	fact.Define(callType, "accumulation", fact.List(callType), "If it is a concatenation that gets its own result back on a later turn, as in `s += x`: all that extend this string, in order; else empty.",
		func(s *site) []*site { return wrap(s.Accumulation(), s.code().site) })
	fact.Define(callType, "chain", fact.List(fact.String), "If it is the first of the `equals` calls that compare one value with string constants in turn: those constants; else empty.",
		(*site).EqualsChain)
}
