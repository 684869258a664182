package program

import (
	"slices"

	"github.com/jvmadvise/jvmadvise/classfile"
)

// Polymorphic reports whether a site is a virtual call that has several targets
// among the classes that own code instantiates, wherever their objects go.
func (s Site) Polymorphic() bool {
	if !s.Op().Dispatches() || s.Bound() {
		return false
	}
	owner := s.Ref().Owner
	return len(owner.Instances()) > 1 && (owner.hasLambdas || len(s.Targets()) > 1)
}

var noReceivers Receivers

// Receivers returns what can reach a call; nothing if it is not Polymorphic.
// The result is shared, and must not be changed.
func (s Site) Receivers() *Receivers {
	if !s.Polymorphic() {
		return &noReceivers
	}
	cones, excluded := s.receiverCones()
	if s.Operand(0).This() {
		excluded = append(excluded, s.Method.overriders())
	}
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
// tells. It also returns the groups of classes that failed tests rule out.
func (s Site) receiverCones() (cones coneSet, excluded [][]*Type) {
	s.Method.Owner.Program.traceTypes()
	receiver := s.Operand(0)
	required := append(make([]*Type, 0, 4), receiver.castTo(), s.Ref().Owner)
	for tested, passes := range s.receiverTests {
		if passes {
			required = append(required, tested)
		} else {
			excluded = append(excluded, tested.instances)
		}
	}
	for _, source := range receiver.Sources() {
		for _, c := range source.cones() {
			fits := true
			for i := 0; fits && i < len(required); i++ {
				c, fits = c.within(required[i])
			}
			if fits {
				cones.add(c)
			}
		}
	}
	return cones, excluded
}

// receiverTests yields the type of each instanceof that the receiver must have
// passed, or failed, for the call to run.
func (s Site) receiverTests(yield func(tested *Type, passes bool) bool) {
	g := s.Method.Graph
	for guard := range g.Guards(s.Node) {
		v, fails, _ := g.Tests(guard)
		if g.Op(v) != classfile.Instanceof {
			continue
		}
		if test := s.Method.At(int(v)); g.Same(test.Operand(0).ID, s.Operand(0).ID) && !yield(test.Ref().Owner, !fails) {
			return
		}
	}
}

// overriders returns the instantiated classes that run another version of the
// method, unless a call through super can bring them to this one.
func (m *Method) overriders() (classes []*Type) {
	if !m.Overridable() || slices.ContainsFunc(m.callers, func(d *dispatch) bool { return d.sites[0].Op() == classfile.Invokespecial }) {
		return nil
	}
	for _, t := range m.Owner.instances {
		if other := t.resolve(m.selector); other != nil && other != m {
			classes = append(classes, t)
		}
	}
	return classes
}
