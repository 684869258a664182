package codefacts

import (
	"github.com/jvmadvise/jvmadvise/classfile/program"
	"github.com/jvmadvise/jvmadvise/rules/fact"
)

var dispatchType = fact.NewObject[*program.Receivers]("Dispatch", "The classes that can reach a call, by following objects through fields, parameters and results. "+
	"Only those that the scanned code instantiates count, each lambda as one. It is empty if the binding is fixed.")

func init() {
	fact.Key(callType, "binding", "`open` if the instantiated classes of its type give it several targets, or a compilation log shows it megamorphic; else `fixed`.", (*site).binding)
	fact.Define(callType, "dispatch", dispatchType, "Its possible receivers.", (*site).Receivers)
	fact.Define(callType, "traced", fact.Bool, "Whether each of those classes was followed here from its `new`. If not, some are only of the right type, as for an element of a list.", (*site).Traced)

	fact.Define(dispatchType, "classes", fact.Int, "How many classes.", func(r *program.Receivers) int { return r.Classes })
	fact.Define(dispatchType, "names", fact.List(fact.String), "Short names of the first 20.", func(r *program.Receivers) []string { return wrap(r.First, receiverName) })
	fact.Define(dispatchType, "targets", fact.Int, "How many distinct methods they run.", func(r *program.Receivers) int { return r.Targets })
	fact.Define(dispatchType, "trivial_targets", fact.Int, "How many of those only return a constant or `this`, or do nothing.", func(r *program.Receivers) int { return r.TrivialTargets })
	fact.Define(dispatchType, "throwing_targets", fact.Int, "How many of them always throw.", func(r *program.Receivers) int { return r.ThrowingTargets })
	fact.Define(dispatchType, "sites", fact.Int, "How many calls in the scanned code name the same type and method, this one included.", func(r *program.Receivers) int { return r.Sites })

	fact.Define(classType, "instantiated", fact.Int, "How many classes of this type the scanned code instantiates, each lambda as one.", func(c *class) int { return len(c.Instances()) })
	fact.Define(classType, "made_statically", fact.Int, "How many of them have a `new` in a static initialiser.", func(c *class) int { return int(c.Making().Static) })
	fact.Define(classType, "made_conditionally", fact.Int, "How many of them have a `new` that its method can return without running.", func(c *class) int { return int(c.Making().Conditional) })
	fact.Define(classType, "made_linked", fact.Int, "How many of them a method makes and then puts in a field, or assigns a field of.", func(c *class) int { return int(c.Making().Linked) })
	fact.Define(classType, "type_tests", fact.Int, "How many `instanceof` tests outside `equals` methods ask for it or a subtype.", (*class).TypeTests)
}

func (s *site) binding() string {
	if s.Polymorphic() || s.compiled().Megamorphic() {
		return "open"
	}
	return "fixed"
}

func receiverName(t *program.Type) string {
	if t.Lambda() != nil {
		return "a lambda in " + title(t.Lambda().Method)
	}
	return shortName(t)
}
