package codefacts

import (
	"github.com/jvmadvise/jvmadvise/classfile/program"
	"github.com/jvmadvise/jvmadvise/rules/fact"
)

var dispatchType = fact.NewObject[*program.Receivers]("Dispatch", "The classes that can reach a call, by following objects through fields, parameters and results. "+
	"Only those that the scanned code instantiates count, each lambda as one. It is empty if the binding is fixed.")

func init() {
	fact.Key(callType, "binding", "`open` if the instantiated classes of its type give it several targets, or a compilation log shows it megamorphic; else `fixed`.", func(s *site) string {
		if s.Polymorphic() || s.compiled().Megamorphic() {
			return "open"
		}
		return "fixed"
	})
	fact.Define(callType, "dispatch", dispatchType, "Its possible receivers.", (*site).Receivers)
	fact.Define(dispatchType, "classes", fact.Int, "How many classes.", func(r *program.Receivers) int { return r.Classes })
	fact.Define(dispatchType, "names", fact.List(fact.String), "Short names of the first 20.", func(r *program.Receivers) []string {
		return wrap(r.First, func(t *program.Type) string {
			if t.Lambda() != nil {
				return "a lambda in " + title(t.Lambda().Method)
			}
			return shortName(t)
		})
	})
	fact.Define(dispatchType, "targets", fact.Int, "How many distinct methods they run.", func(r *program.Receivers) int { return r.Targets })
	fact.Define(dispatchType, "trivial_targets", fact.Int, "How many of those only return a constant or `this`, or do nothing.", func(r *program.Receivers) int { return r.TrivialTargets })
	fact.Define(callType, "traced", fact.Bool, "Whether each of those classes was followed here from its `new`. If not, some are only of the right type, as for an element of a list.", (*site).Traced)

	fact.Define(classType, "instantiated", fact.Int, "How many classes of this type the scanned code instantiates, each lambda as one.", func(c *class) int { return len(c.Instances()) })
	fact.Define(classType, "type_tests", fact.Int, "How many `instanceof` tests outside `equals` methods ask for it or a subtype.", (*class).TypeTests)
}
