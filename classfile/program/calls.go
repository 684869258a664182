package program

import (
	"slices"
	"sync/atomic"

	"github.com/jvmadvise/jvmadvise/classfile"
	"github.com/jvmadvise/jvmadvise/classfile/internal/parallel"
)

// A dispatch stands between the sites that make one call and its targets, so
// that the call graph has sites plus targets edges, not sites times targets.
type dispatch struct {
	sites   []Site
	targets []*Method
	// closure is set if the one site makes a closure, whose bodies are the targets.
	closure *Closure
	slots   slots
	// waiting and reached are scratch space for the searches in timing.go.
	waiting int
	reached bool
	// expected counts the sites before they are listed.
	expected atomic.Int32
}

// A call is an edge of the call graph. A closure's is from where it is made.
type call struct {
	to   *dispatch
	node int32
	lazy bool
}

func (c call) site(caller *Method) Site { return caller.At(int(c.node)) }

// bound reports whether a call needs no look at its receiver's class.
func (r *Ref) bound(dispatches bool) bool {
	return !dispatches || r.Method != nil && !r.Method.Overridable()
}

func (r *Ref) dispatch(dispatches bool) *dispatch {
	cached := &r.virtual
	if r.bound(dispatches) {
		cached = &r.direct
	}
	if cached.Load() == nil {
		d := &dispatch{}
		if cached == &r.virtual && r.selector != 0 {
			d.targets = r.targetsFor(r.Owner.Concrete)
		}
		if len(d.targets) == 0 && r.Method != nil && !r.Method.Access.Has(classfile.Abstract) {
			d.targets = []*Method{r.Method}
		}
		cached.CompareAndSwap(nil, d)
	}
	return cached.Load()
}

// targetsFor returns the distinct given methods that a virtual call runs for
// receivers of these classes.
func (r *Ref) targetsFor(receivers []*Type) (targets []*Method) {
	seen := map[*Method]bool{}
	for _, t := range receivers {
		if m := r.targetFor(t); m != nil && !seen[m] {
			seen[m], targets = true, append(targets, m)
		}
	}
	return targets
}

func (r *Ref) targetFor(receiver *Type) *Method {
	if m := receiver.resolve(r.selector); m != nil && !m.Access.Has(classfile.Abstract) {
		return m
	}
	return nil
}

// Bound reports whether a call's target is fixed whatever classes are loaded.
func (s Site) Bound() bool {
	return s.Ref().bound(s.Op().Dispatches()) || s.Ref().Owner.Has(classfile.Final)
}

// Targets returns the given methods that a call can run, by the hierarchy alone.
func (s Site) Targets() []*Method { return s.dispatch().targets }

func (s Site) dispatch() *dispatch { return s.Ref().dispatch(s.Op().Dispatches()) }

// SoleTarget returns the one method that a call runs, if its code was analysed.
// A virtual call on a type from elsewhere may have targets that were not given.
func (s Site) SoleTarget() *Method {
	if !s.Ref().Owner.Own() {
		return nil
	}
	if targets := s.Targets(); len(targets) == 1 && targets[0].Graph != nil {
		return targets[0]
	}
	return nil
}

// Callers returns the sites that can call the method, or make a closure of it.
func (m *Method) Callers() (sites []Site) {
	m.Owner.Program.index()
	for _, d := range m.callers {
		sites = append(sites, d.sites...)
	}
	return sites
}

// Reads returns the sites in own code that read the field.
func (f *Field) Reads() []Site { f.Owner.Program.index(); return f.reads }

// Writes returns the sites in own code that assign the field.
func (f *Field) Writes() []Site { f.Owner.Program.index(); return f.writes }

// Allocations returns the sites in own code that make an instance of the class.
func (t *Type) Allocations() []Site { t.Program.index(); return t.allocations }

// index builds the call graph and the lists of who uses what.
func (p *Program) index() {
	p.indexed.Do(func() {
		p.eachClass(func(t *Type) {
			for _, m := range t.Methods {
				m.findCalls()
			}
		})
		parallel.Do(func() { p.eachMethod((*Method).registerCalls) }, func() { p.eachMethod((*Method).registerUses) })
		p.findInstances()
	})
}

func (m *Method) findCalls() {
	calls := make([]call, 0, 32) // on the stack, and enough for most
	add := func(s Site, to *dispatch) {
		to.expected.Add(1)
		calls = append(calls, call{to, int32(s.Node), s.Lazy()})
	}
	for s := range m.Sites {
		if closure := s.findClosure(); closure != nil {
			add(s, &dispatch{targets: closure.Bodies, closure: closure})
		} else if s.Op().Kind() == classfile.Invoke && len(s.Targets()) > 0 {
			add(s, s.dispatch())
		}
	}
	m.calls = slices.Concat(calls)
}

func (m *Method) registerCalls() {
	for _, c := range m.calls {
		if len(c.to.sites) == 0 {
			c.to.sites = make([]Site, 0, c.to.expected.Load())
			for _, target := range c.to.targets {
				target.callers = append(target.callers, c.to)
				if c.to.closure != nil && c.to.closure.Literal {
					target.closure = c.to.closure
				}
			}
		}
		c.to.sites = append(c.to.sites, c.site(m))
	}
}

func (m *Method) registerUses() {
	for s := range m.Sites {
		switch {
		case s.Op() == classfile.New:
			s.Ref().Owner.allocations = append(s.Ref().Owner.allocations, s)
		case s.Op().Dispatches():
			s.Ref().virtualCalls++
		case s.Op() == classfile.Instanceof && m.Name != "equals":
			for _, t := range s.Ref().Owner.Ancestors {
				t.typeTests++
			}
		case s.Op().Kind() != classfile.FieldAccess || s.Ref().Field == nil:
		case s.Writes():
			s.Ref().Field.writes = append(s.Ref().Field.writes, s)
		default:
			s.Ref().Field.reads = append(s.Ref().Field.reads, s)
		}
	}
}
