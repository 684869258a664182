package program

import (
	"cmp"
	"slices"
	"sort"

	"github.com/jvmadvise/jvmadvise/classfile"
	"github.com/jvmadvise/jvmadvise/classfile/flow"
)

// The names of constructors and static initialisers.
const (
	Constructor = "<init>"
	Initialiser = "<clinit>"
)

// A Field is a field of a given class.
type Field struct {
	*classfile.Member
	Owner         *Type
	reads, writes []Site
	slot          *slot
}

// A Method is a method of a given class.
type Method struct {
	*classfile.Member
	Owner *Type
	// Graph is nil for a method without code, in a library, or with code that makes no sense.
	Graph *flow.Graph
	// Size is the length of the bytecode, where there is a Graph.
	Size int

	selector          selector
	generated         bool
	asserts           bool
	initialisesLazily bool
	calls             []call
	callers           []*dispatch
	// closure is one of those that the method is a body of.
	closure *Closure
	slots   slots
	timing
}

type signature struct{ name, descriptor string }

// A selector numbers a method's name and descriptor; 0 is one that no class declares.
type selector int32

func (t *Type) declareMembers() {
	fields, methods := make([]Field, len(t.File.Fields)), make([]Method, len(t.File.Methods))
	t.Fields, t.Methods = make([]*Field, len(fields)), make([]*Method, len(methods))
	t.fieldsByName = make([]uint16, len(fields))
	for i := range fields {
		t.fieldsByName[i] = uint16(i)
		fields[i], t.Fields[i] = Field{Member: &t.File.Fields[i], Owner: t}, &fields[i]
	}
	for i := range methods {
		methods[i], t.Methods[i] = Method{Member: &t.File.Methods[i], Owner: t}, &methods[i]
	}
	slices.SortFunc(t.fieldsByName, func(a, b uint16) int { return t.compareField(a, signature{fields[b].Name, fields[b].Descriptor}) })
}

func (t *Type) numberMethods() {
	selectors := t.Program.selectors
	t.declared = make([]declaration, len(t.Methods))
	for i, m := range t.Methods {
		key := signature{m.Name, m.Descriptor}
		if m.selector = selectors[key]; m.selector == 0 {
			m.selector = selector(len(selectors) + 1)
			selectors[key] = m.selector
		}
		t.declared[i] = declaration{m.selector, int32(i)}
	}
	slices.SortFunc(t.declared, func(a, b declaration) int { return cmp.Compare(a.selector, b.selector) })
}

// A declaration says where in Methods a class has a selector.
type declaration struct {
	selector selector
	method   int32
}

func (t *Type) declares(s selector) *Method {
	i := sort.Search(len(t.declared), func(i int) bool { return t.declared[i].selector >= s })
	if i == len(t.declared) || t.declared[i].selector != s {
		return nil
	}
	return t.Methods[t.declared[i].method]
}

// Method returns the method that the class itself declares, or nil.
func (t *Type) Method(name, descriptor string) *Method {
	return t.declares(t.Program.selectors[signature{name, descriptor}])
}

// Initialiser returns the static initialiser, or nil.
func (t *Type) Initialiser() *Method { return t.Method(Initialiser, "()V") }

// Resolve returns the method that a class declares or inherits from a given
// class, or nil. One with code goes before an abstract one of an interface.
func (t *Type) Resolve(name, descriptor string) *Method {
	return t.resolve(t.Program.selectors[signature{name, descriptor}])
}

func (t *Type) resolve(s selector) (found *Method) {
	for _, ancestor := range t.Ancestors {
		switch m := ancestor.declares(s); {
		case m == nil:
		case !m.Access.Has(classfile.Abstract) || !ancestor.Has(classfile.Interface):
			return m
		case found == nil:
			found = m
		}
	}
	return found
}

func (t *Type) resolveField(name, descriptor string) *Field {
	for _, ancestor := range t.Ancestors {
		if i, found := slices.BinarySearchFunc(ancestor.fieldsByName, signature{name, descriptor}, ancestor.compareField); found {
			return ancestor.Fields[ancestor.fieldsByName[i]]
		}
	}
	return nil
}

func (t *Type) compareField(position uint16, other signature) int {
	f := &t.File.Fields[position]
	if order := cmp.Compare(f.Name, other.name); order != 0 {
		return order
	}
	return cmp.Compare(f.Descriptor, other.descriptor)
}

// Static reports whether the method has no receiver.
func (m *Method) Static() bool { return m.Access.Has(classfile.Static) }

// Overridable reports whether a subclass could have its own version of the method.
func (m *Method) Overridable() bool {
	return !m.Access.Has(classfile.Static|classfile.Private|classfile.Final) && !m.Owner.Has(classfile.Final) && m.Name != Constructor
}
