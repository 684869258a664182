package program

import (
	"slices"

	"github.com/jvmadvise/jvmadvise/classfile"
	"github.com/jvmadvise/jvmadvise/classfile/internal/parallel"
)

// This file is a variable-type analysis (Sundaresan et al., OOPSLA 2000): each
// field, parameter and result is a slot with one set of classes, whatever the
// caller or the object. What comes out of an array or of code that is not own
// can be any instantiated class of its type.

const (
	// maxCones bounds a slot's set, beyond which it holds all of its declared type.
	maxCones = 24
	// A type with fewer instantiated classes than this needs no slots.
	minClassesToTrack = 3
)

// A slot holds the classes that a field, a parameter or a result can have.
type slot struct {
	declared *Type
	cones    coneSet
	out      []edge
	// fixed is set once it holds all of its declared type.
	fixed, queued bool
}

// An edge carries the classes that pass a cast, which may be nil.
type edge struct {
	to   *slot
	cast *Type
}

// slots are those of a method or of a dispatch: the parameters, with the
// receiver, and last the result. A primitive's is nil.
type slots []*slot

func (s slots) result() *slot { return s[len(s)-1] }

type typeFlow struct {
	*Program
	queue []*slot
	// whole has a fixed slot for each type that is not tracked.
	whole map[*Type]*slot
}

func (p *Program) traceTypes() {
	p.index()
	p.traced.Do(func() { parallel.Do(p.solveTypeFlow, p.countMaking) })
}

func (p *Program) solveTypeFlow() {
	f := &typeFlow{Program: p, whole: map[*Type]*slot{}}
	f.declareSlots()
	p.eachMethod(f.connect)
	for i := 0; i < len(f.queue); i++ {
		from := f.queue[i]
		from.queued = false
		for _, e := range from.out {
			f.add(e, from.cones...)
		}
	}
}

// newSlot returns nil for a type that no instantiated class has. An open slot
// is one that code which is not own can fill.
func (f *typeFlow) newSlot(declared *Type, open bool) *slot {
	switch {
	case declared == nil || len(declared.instances) == 0:
		return nil
	case !open && len(declared.instances) >= minClassesToTrack:
		return &slot{declared: declared}
	case f.whole[declared] == nil:
		f.whole[declared] = &slot{declared: declared, cones: []cone{{declared, false}}, fixed: true}
	}
	return f.whole[declared]
}

func (f *typeFlow) newSlots(receiver *Type, descriptor string, openParameters, openResult bool) (all slots) {
	if receiver != nil {
		all = append(all, f.newSlot(receiver, openParameters))
	}
	for parameter := range classfile.Parameters(descriptor) {
		all = append(all, f.newSlot(f.TypeOf(parameter), openParameters))
	}
	return append(all, f.newSlot(f.TypeOf(classfile.Result(descriptor)), openResult))
}

func (f *typeFlow) declareSlots() {
	for _, t := range f.Own {
		for _, field := range t.Fields {
			field.slot = f.newSlot(f.TypeOf(field.Descriptor), len(field.writes) == 0)
		}
	}
	f.eachMethod(func(m *Method) {
		receiver := m.Owner
		if m.Static() {
			receiver = nil
		}
		calledFromOutside := len(m.callers) == 0 || slices.ContainsFunc(m.callers, func(d *dispatch) bool { return d.closure != nil })
		m.slots = f.newSlots(receiver, m.Descriptor, calledFromOutside, false)
	})
}

func (f *typeFlow) connect(m *Method) {
	for _, c := range m.calls {
		if s := c.site(m); c.to.closure == nil {
			to := f.slotsOf(s, c.to)
			for i, operand := range m.Graph.Operands(s.Node) {
				if i < len(to)-1 {
					f.assign(to[i], Value{m, operand})
				}
			}
		}
	}
	for s := range m.Sites {
		if s.Op() == classfile.Areturn {
			f.assign(m.slots.result(), s.Operand(0))
		} else if s.Writes() && s.Ref().Field != nil {
			f.assign(s.Ref().Field.slot, s.Written())
		}
	}
}

// slotsOf returns what the operands of a call flow into, and its result out of.
func (f *typeFlow) slotsOf(s Site, d *dispatch) slots {
	if d.slots != nil {
		return d.slots
	}
	ref := s.Ref()
	open := !ref.Owner.Own() || ref.Owner.hasLambdas ||
		slices.ContainsFunc(d.targets, func(m *Method) bool { return m.Graph == nil })
	if len(d.targets) == 1 && !open {
		d.slots = d.targets[0].slots
		return d.slots
	}
	var receiver *Type
	if s.Op().HasReceiver() {
		receiver = ref.Owner
	}
	d.slots = f.newSlots(receiver, ref.Descriptor, false, open)
	for _, target := range d.targets {
		if len(target.slots) == len(d.slots) {
			for i, from := range d.slots[:len(d.slots)-1] {
				f.join(from, edge{to: target.slots[i]})
			}
			f.join(target.slots.result(), edge{to: d.slots.result()})
		}
	}
	return d.slots
}

func (f *typeFlow) assign(to *slot, v Value) {
	if to == nil || to.fixed {
		return
	}
	e := edge{to, v.castTo()}
	for _, source := range v.Sources() {
		if source.Op().Kind() == classfile.Invoke && !source.Site().MakesLambda() {
			if d := source.Site().dispatch(); len(d.targets) > 0 {
				f.slotsOf(source.Site(), d)
			}
		}
		if from, c := source.supply(); from != nil {
			f.join(from, e)
		} else if c.Type != nil {
			f.add(e, c)
		}
	}
}

func (v Value) castTo() *Type {
	if v.Op() != classfile.Checkcast {
		return nil
	}
	return v.Type()
}

// supply returns the slot that a source is read from, or else what it can be.
func (v Value) supply() (*slot, cone) {
	var from *slot
	switch i, isParameter := v.Method.Graph.ParameterIndex(v.ID); {
	case isParameter:
		from = v.Method.slots[i]
	case v.Field() != nil:
		from = v.Field().slot
	case v.Op() == classfile.New:
		return nil, cone{v.Type(), true}
	case v.Op().Kind() != classfile.Invoke:
	case v.Site().MakesLambda():
		return nil, cone{v.Method.Owner.Program.lambdas[v.Site()], true}
	case v.Site().dispatch().slots != nil:
		from = v.Site().dispatch().slots.result()
	}
	if from != nil {
		return from, cone{}
	}
	if t := v.Type(); t != nil && len(t.instances) > 0 {
		return nil, cone{t, false}
	}
	return nil, cone{}
}

// cones returns what a source can be, once the flow is solved.
func (v Value) cones() coneSet {
	switch from, own := v.supply(); {
	case from != nil:
		return from.cones
	case own.Type != nil:
		return coneSet{own}
	}
	return nil
}

func (f *typeFlow) join(from *slot, e edge) {
	if from == nil || e.to == nil || e.to.fixed || from == e.to {
		return
	}
	if last := len(from.out) - 1; !from.fixed && (last < 0 || from.out[last] != e) {
		from.out = append(from.out, e)
	}
	f.add(e, from.cones...)
}

func (f *typeFlow) add(e edge, cones ...cone) {
	to := e.to
	for _, c := range cones {
		if to.fixed {
			return
		}
		c, passes := c.within(e.cast)
		c, fits := c.within(to.declared)
		if !passes || !fits || !to.cones.add(c) {
			continue
		}
		if whole := (cone{to.declared, false}); c == whole || len(to.cones) > maxCones {
			to.cones, to.fixed = []cone{whole}, true
		}
		if !to.queued {
			to.queued, f.queue = true, append(f.queue, to)
		}
	}
}
