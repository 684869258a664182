package program

import (
	"slices"

	"github.com/jvmadvise/jvmadvise/classfile"
)

// maxInitialiserMethods bounds how far one static initialiser is followed.
const maxInitialiserMethods = 64

// An Initialisation is what happens on the first use of an own class (JVMS 5.5).
// The initialiser is followed into the calls that have one target, and within
// those only along what always runs.
type Initialisation struct {
	// Methods are the initialiser, if there is one, and what it runs.
	Methods []*Method
	// Steps are the distinct calls from those to code that is not own.
	Steps []Step
	// Needs are the other own classes that must be initialised before it ends.
	Needs []Need
	// Triggers are the sites in other classes that can be the first use.
	Triggers []Site
	// Cycle is set on one class of each group that two threads can deadlock
	// on. It leads from that class back to it.
	Cycle []Need
	// CycleInUse is set if own code enters at both of them, and not only an API
	// could. A new of a subclass does not count: code that makes one has mostly
	// used its parent long before.
	CycleInUse bool
	// FirstUses is set on the classes of such a group. It has the triggers
	// that nothing shows to come after the use of one of them.
	FirstUses []Site
}

// A Step is a call that an initialisation makes.
type Step struct {
	Site
	// Times counts the ways that lead to such a call, as each constant of an
	// enum leads to its constructor. The turns of loops are not counted.
	Times int
}

// A Need is an edge of the initialiser graph.
type Need struct {
	From, To *Type
	// Site is what needs it. Its Method is nil if To is a supertype of From.
	Site Site
}

// Initialisation is empty for a class that is not own.
func (t *Type) Initialisation() *Initialisation {
	t.Program.orderInitialisers()
	return &t.initialisation
}

func (p *Program) orderInitialisers() {
	p.initialised.Do(func() {
		p.eachClass((*Type).followInitialiser)
		p.eachMethod(func(m *Method) {
			for s := range m.Sites {
				if used := s.Initialises(); used != nil {
					used.initialisation.Triggers = append(used.initialisation.Triggers, s)
				}
			}
		})
		findCycles(p.Own)
	})
}

// Initialises returns the own class that the site initialises if nothing has
// yet, or nil. Code never has to wait for its own class or a superclass.
func (s Site) Initialises() *Type {
	var used *Type
	switch op := s.Op(); {
	case op == classfile.New:
		used = s.Ref().Owner
	case op == classfile.Invokestatic && s.Ref().Method != nil:
		used = s.Ref().Method.Owner
	case (op == classfile.Getstatic || op == classfile.Putstatic) && s.Ref().Field != nil:
		used = s.Ref().Field.Owner
	}
	if user := s.Method.Owner; used == nil || !used.Own() || used == user || user.Is(used) && !used.Has(classfile.Interface) {
		return nil
	}
	return used
}

func (t *Type) followInitialiser() {
	in := &t.initialisation
	for _, super := range t.Ancestors[1:] {
		if super.Own() && (super == t.Super || !t.Has(classfile.Interface) && super.hasDefaultMethod()) {
			in.Needs = append(in.Needs, Need{From: t, To: super})
		}
	}
	first := t.Initialiser()
	if first == nil || first.Graph == nil {
		return
	}
	in.Methods = []*Method{first}
	times := map[*Method]int{first: 1}
	for i := 0; i < len(in.Methods); i++ {
		m := in.Methods[i]
		for s := range m.Sites {
			used := s.Initialises()
			if used == nil && s.Op().Kind() != classfile.Invoke || s.Exceptional() || m != first && !m.Graph.Unavoidable(s.Node) {
				continue
			}
			if used != nil && used != t && !slices.ContainsFunc(in.Needs, func(n Need) bool { return n.To == used }) {
				in.Needs = append(in.Needs, Need{t, used, s})
			}
			if s.Op().Kind() == classfile.Invoke {
				in.follow(s, times)
			}
		}
	}
}

// maxTimes keeps the count of ways from overflowing.
const maxTimes = 1 << 30

func (in *Initialisation) follow(call Site, times map[*Method]int) {
	ways := times[call.Method]
	if target := call.SoleTarget(); target != nil {
		if times[target] == 0 && len(in.Methods) < maxInitialiserMethods {
			in.Methods = append(in.Methods, target)
		}
		times[target] = min(times[target]+ways, maxTimes)
	} else if i := slices.IndexFunc(in.Steps, func(step Step) bool { return step.Ref() == call.Ref() }); i >= 0 {
		in.Steps[i].Times += ways
	} else if !call.Ref().Owner.Own() {
		in.Steps = append(in.Steps, Step{call, ways})
	}
}

func (t *Type) hasDefaultMethod() bool {
	return t.Has(classfile.Interface) && slices.ContainsFunc(t.Methods, func(m *Method) bool { return !m.Access.Has(classfile.Static | classfile.Abstract) })
}

// OnlySetsUpAsserts reports whether the method is a static initialiser that
// does nothing but look up whether assertions are enabled.
func (m *Method) OnlySetsUpAsserts() (sets bool) {
	for s := range m.Sites {
		switch kind := s.Op().Kind(); {
		case s.Op() == classfile.Putstatic && s.Ref().Name == AssertionsDisabled:
			sets = true
		case kind == classfile.Invoke && s.Ref().Name == "desiredAssertionStatus":
		case kind == classfile.Invoke || kind == classfile.FieldAccess || kind == classfile.Allocate:
			return false
		}
	}
	return sets
}
