package program

import (
	"slices"
	"strings"
	"sync/atomic"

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

	selector  selector
	generated bool
	asserts   bool
	calls     []call
	callers   []*dispatch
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
	for i := range fields {
		fields[i], t.Fields[i] = Field{Member: &t.File.Fields[i], Owner: t}, &fields[i]
	}
	for i := range methods {
		methods[i], t.Methods[i] = Method{Member: &t.File.Methods[i], Owner: t}, &methods[i]
	}
}

func (t *Type) numberMethods() {
	selectors := t.Program.selectors
	t.declared = make(map[selector]*Method, len(t.Methods))
	for _, m := range t.Methods {
		key := signature{m.Name, m.Descriptor}
		if m.selector = selectors[key]; m.selector == 0 {
			m.selector = selector(len(selectors) + 1)
			selectors[key] = m.selector
		}
		t.declared[m.selector] = m
	}
}

// Method returns the method that the class itself declares, or nil.
func (t *Type) Method(name, descriptor string) *Method {
	return t.declared[t.Program.selectors[signature{name, descriptor}]]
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
		switch m := ancestor.declared[s]; {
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
		if i := slices.IndexFunc(ancestor.Fields, func(f *Field) bool { return f.Name == name && f.Descriptor == descriptor }); i >= 0 {
			return ancestor.Fields[i]
		}
	}
	return nil
}

// Static reports whether the method has no receiver.
func (m *Method) Static() bool { return m.Access.Has(classfile.Static) }

// Overridable reports whether a subclass could have its own version of the method.
func (m *Method) Overridable() bool {
	return !m.Access.Has(classfile.Static|classfile.Private|classfile.Final) && !m.Owner.Has(classfile.Final) && m.Name != Constructor
}

// A Ref is a field or method as code names it. Equal names share one Ref.
type Ref struct {
	Owner            *Type
	Name, Descriptor string
	// Method or Field is what the name resolves to, if that was given.
	Method *Method
	Field  *Field

	selector        selector
	direct, virtual atomic.Pointer[dispatch]
}

func (t *Type) ref(name, descriptor string) *Ref {
	t.refsLock.Lock()
	defer t.refsLock.Unlock()
	key := signature{name, descriptor}
	if ref := t.refs[key]; ref != nil {
		return ref
	}
	ref := &Ref{Owner: t, Name: name, Descriptor: descriptor}
	if !strings.HasPrefix(descriptor, "(") {
		ref.Field = t.resolveField(name, descriptor)
	} else if ref.selector = t.Program.selectors[key]; name == Constructor {
		ref.Method = t.declared[ref.selector]
	} else {
		ref.Method = t.resolve(ref.selector)
	}
	if t.refs == nil {
		t.refs = map[signature]*Ref{}
	}
	t.refs[key] = ref
	return ref
}

// link analyses the code of a class and resolves what it names.
func (t *Type) link() {
	t.links, t.bootstraps = make([]*Ref, t.File.Pool.Len()), t.File.Bootstraps()
	for _, m := range t.Methods {
		code, ok := m.Code()
		if !ok {
			continue
		}
		graph, err := flow.Build(&t.File.Pool, m.Member, &code)
		if err != nil {
			t.problems = append(t.problems, t.diagnostic(1, "method %q was skipped: %v", m.Name, err))
			continue
		}
		m.Graph, m.Size = graph, code.Length
		for i, n := range graph.Nodes {
			if usesPool(n.Op) {
				t.linkEntry(n.Index)
				_, asserts := assertSwitch(m.At(i).Result())
				m.asserts = m.asserts || asserts
			}
		}
	}
	for _, bootstrap := range t.bootstraps {
		for _, argument := range bootstrap.Arguments {
			_, member := t.File.Pool.Handle(argument)
			t.linkEntry(member)
		}
	}
	t.markGenerated()
}

func usesPool(op classfile.Opcode) bool {
	return op == classfile.Ldc || op >= classfile.Getstatic && op <= classfile.New ||
		op == classfile.Checkcast || op == classfile.Instanceof
}

func (t *Type) linkEntry(index uint16) {
	pool := &t.File.Pool
	if index == 0 || t.links[index] != nil {
		return
	}
	switch pool.Tag(index) {
	case classfile.TagClass:
		t.links[index] = &t.Program.typeNamed(pool.Text(index)).self
	case classfile.TagFieldref, classfile.TagMethodref, classfile.TagInterfaceMethodref:
		ref := pool.Ref(index)
		t.links[index] = t.Program.typeNamed(ref.Owner).ref(ref.Name, ref.Descriptor)
	case classfile.TagInvokeDynamic:
		_, factory := pool.Handle(t.bootstrap(index).Handle)
		ref := pool.Ref(index)
		t.links[index] = t.Program.typeNamed(pool.Ref(factory).Owner).ref(ref.Name, ref.Descriptor)
	}
}

func (t *Type) bootstrap(index uint16) classfile.Bootstrap {
	if i := t.File.Pool.BootstrapIndex(index); i < len(t.bootstraps) {
		return t.bootstraps[i]
	}
	return classfile.Bootstrap{}
}
