package program

import (
	"cmp"
	"slices"

	"github.com/jvmadvise/jvmadvise/classfile"
)

// A population is what own code does with a type and its subtypes.
type population struct {
	instances  []*Type
	hasLambdas bool
	typeTests  int
	// lambda is set on the class that stands for a lambda expression.
	lambda *Closure
}

// Instances returns the classes of this type that own code instantiates. Like
// HotSpot, it has a class for each lambda expression.
func (t *Type) Instances() []*Type { t.Program.index(); return t.instances }

// Lambda returns the lambda expression that the class stands for, or nil.
func (t *Type) Lambda() *Closure { return t.lambda }

// TypeTests counts the instanceof tests for the type or a subtype, outside equals methods.
func (t *Type) TypeTests() int { t.Program.index(); return t.typeTests }

func (p *Program) findInstances() {
	p.lambdas = map[Site]*Type{}
	referenced := map[*Type]bool{}
	p.eachMethod(func(m *Method) {
		for _, c := range m.calls {
			if s := c.site(m); s.MakesLambda() && s.Result().Type() != nil {
				class := &Type{Program: p, Name: m.Owner.Name + "$$Lambda", Super: p.object, population: population{lambda: c.to.closure}}
				class.Ancestors = append([]*Type{class}, s.Result().Type().Ancestors...)
				p.lambdas[s] = class
				class.instantiate()
				if ref, kind := s.implementation(); ref != nil && kind == classfile.RefNewInvokeSpecial {
					referenced[ref.Owner] = true
				}
			}
		}
	})
	for _, class := range slices.SortedStableFunc(slices.Values(p.Own), func(a, b *Type) int { return cmp.Compare(len(b.allocations), len(a.allocations)) }) {
		if len(class.allocations) > 0 || referenced[class] {
			class.instantiate()
		}
	}
}

func (t *Type) instantiate() {
	for _, ancestor := range t.Ancestors {
		ancestor.instances = append(ancestor.instances, t)
		ancestor.hasLambdas = ancestor.hasLambdas || t.lambda != nil
	}
}

var noReceivers Receivers

// Polymorphic reports whether a site is a virtual call that has several targets
// among the classes that own code instantiates, wherever their objects go.
func (s Site) Polymorphic() bool {
	if !s.Op().Dispatches() || s.Bound() {
		return false
	}
	owner := s.Ref().Owner
	return len(owner.Instances()) > 1 && (owner.hasLambdas || len(s.Targets()) > 1)
}

// Receivers is empty for a site that is not Polymorphic.
func (s Site) Receivers() *Receivers {
	if !s.Polymorphic() {
		return &noReceivers
	}
	cones, excluded := s.receiverCones()
	if s.Operand(0).This() {
		excluded = append(excluded, s.Method.overriders()...)
	}
	cones = slices.DeleteFunc(cones, func(c cone) bool { return c.exact && slices.ContainsFunc(excluded, c.Is) })
	return s.Ref().censusOf(cones).without(excluded)
}

// Traced reports whether each of the Receivers was followed to the call from
// where it is made. If not, some are only of the right type, as for an element
// of a list.
func (s Site) Traced() bool {
	if !s.Polymorphic() {
		return false
	}
	cones, _ := s.receiverCones()
	return !slices.ContainsFunc(cones, func(c cone) bool { return !c.exact })
}

// receiverCones narrows what flows to the receiver by what the method itself
// tells: casts and instanceof tests.
func (s Site) receiverCones() (cones []cone, excluded []*Type) {
	s.Method.Owner.Program.traceTypes()
	v, g := s.Operand(0), s.Method.Graph
	required := []*Type{v.castTo(), s.Ref().Owner}
	for guard := range g.Guards(s.Node) {
		if test, fails, _ := g.Tests(guard); g.Op(test) == classfile.Instanceof && g.Same(g.Operands(int(test))[0], v.ID) {
			if t := s.Method.At(int(test)).Ref().Owner; fails {
				excluded = append(excluded, t)
			} else {
				required = append(required, t)
			}
		}
	}
	for _, source := range v.Sources() {
		from, own := source.supply()
		for _, c := range from.conesOr(own) {
			passes := c.Type != nil
			for i := 0; passes && i < len(required); i++ {
				c, passes = c.within(required[i])
			}
			if passes {
				cones, _ = addCone(cones, c)
			}
		}
	}
	return cones, excluded
}

// overriders returns the subclasses that have their own version of the method,
// if none of them calls this one.
func (m *Method) overriders() (classes []*Type) {
	if !m.Overridable() || slices.ContainsFunc(m.callers, func(d *dispatch) bool { return d.sites[0].Op() == classfile.Invokespecial }) {
		return nil
	}
	seen := map[*Method]bool{m: true}
	for _, t := range m.Owner.instances {
		if other := t.resolve(m.selector); other != nil && !seen[other] {
			seen[other], classes = true, append(classes, other.Owner)
		}
	}
	return classes
}
