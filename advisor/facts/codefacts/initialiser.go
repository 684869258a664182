package codefacts

import (
	"github.com/jvmadvise/jvmadvise/classfile/program"
	"github.com/jvmadvise/jvmadvise/report"
	"github.com/jvmadvise/jvmadvise/rules/fact"
)

type step struct {
	*site
	times int
}

type need struct {
	code *Code
	program.Need
}

var (
	initialiserType = fact.NewObject[*class]("Initialiser", "What the first use of a scanned class sets off. Calls with one target are followed, and within them what always runs.")
	stepType        = fact.NewObject[step]("Step", "A call that a class's initialisation makes to a library or the JDK.")
	needType        = fact.NewObject[need]("Need", "A class whose initialisation must wait for another's.")
)

func (n need) Location() report.Location {
	if n.Site.Method == nil {
		return n.code.class(n.From).Location()
	}
	return n.code.site(n.Site).Location()
}

func (n need) title() string {
	if n.Site.Method == nil {
		return shortName(n.From) + " needs its supertype " + shortName(n.To)
	}
	return shortName(n.From) + " needs " + shortName(n.To) + " in " + n.code.site(n.Site).title()
}

func (c *class) needs(list []program.Need) []need {
	return wrap(list, func(n program.Need) need { return need{c.code, n} })
}

func init() {
	fact.Define(classType, "initialiser", initialiserType, "Its initialisation.", self)

	fact.Define(initialiserType, "methods", fact.List(methodType), "The static initialiser, if there is one, and then the scanned methods that it runs.",
		func(c *class) []*method { return wrap(c.Initialisation().Methods, c.code.method) })
	fact.Define(initialiserType, "size", fact.Int, "The bytes of bytecode in those methods.", func(c *class) (bytes int) {
		for _, m := range c.Initialisation().Methods {
			bytes += m.Size
		}
		return bytes
	})
	fact.Define(initialiserType, "steps", fact.List(stepType), "The distinct calls from those methods to code that was not scanned.", func(c *class) []step {
		return wrap(c.Initialisation().Steps, func(s program.Step) step { return step{c.code.site(s.Site), s.Times} })
	})
	fact.Define(initialiserType, "only_asserts", fact.Bool, "Whether there is a static initialiser only because of `assert`.",
		func(c *class) bool { return c.Initialiser() != nil && c.Initialiser().OnlySetsUpAsserts() })
	fact.Define(initialiserType, "triggers", fact.List(siteType), "The sites in other classes that can be the first use: a `new`, a static call or a static field.",
		func(c *class) []*site { return wrap(c.Initialisation().Triggers, c.code.site) })
	fact.Define(initialiserType, "needs", fact.List(needType), "The scanned classes that it initialises in turn.", func(c *class) []need { return c.needs(c.Initialisation().Needs) })
	fact.Define(initialiserType, "cycle", fact.List(needType), "A chain of needs back to this class, through another that a second thread can start with. One class of each tangle has it.",
		func(c *class) []need { return c.needs(c.Initialisation().Cycle) })
	fact.Define(initialiserType, "cycle_in_use", fact.Bool, "Whether the scanned code can start with either of the two, other than by a `new` of a subclass.",
		func(c *class) bool { return c.Initialisation().CycleInUse })
	fact.Define(initialiserType, "first_uses", fact.List(siteType), "For a class in a tangle, the `triggers` that nothing shows to come after a use of the tangle; a `new` of a subclass does not count.",
		func(c *class) []*site { return wrap(c.Initialisation().FirstUses, c.code.site) })

	fact.Define(stepType, "call", callType, "The first such call.", func(s step) *site { return s.site })
	fact.Define(stepType, "times", fact.Int, "How many ways lead to one, such as one for each constant of an enum. The turns of loops are not counted.", func(s step) int { return s.times })

	fact.Define(needType, "class", classType, "The class that is needed.", func(n need) *class { return n.code.class(n.To) })
	fact.Define(needType, "direct", fact.Bool, "Whether it is a supertype or named in the static initialiser itself, and not in a method that this calls.",
		func(n need) bool { return n.Site.Method == nil || n.Site.Method.Name == program.Initialiser })
	fact.Define(needType, "title", fact.String, "Who needs it and where, as a line of evidence.", need.title)
}
