package program

import (
	"maps"
	"math/bits"
	"slices"
	"strings"
	"sync/atomic"

	"github.com/jvmadvise/jvmadvise/classfile"
	"github.com/jvmadvise/jvmadvise/classfile/flow"
	"github.com/jvmadvise/jvmadvise/diag"
)

// A Ref is a field or method as code names it. Equal names share one Ref.
type Ref struct {
	Owner            *Type
	Name, Descriptor string
	// Method or Field is what the name resolves to, if that was given.
	Method *Method
	Field  *Field

	selector selector
	// virtualCalls counts the sites in own code that dispatch on it.
	virtualCalls    int32
	direct, virtual atomic.Pointer[dispatch]
}

func (t *Type) ref(name, descriptor string) *Ref {
	t.linking.Lock()
	defer t.linking.Unlock()
	key := signature{name, descriptor}
	if ref := t.linking.refs[key]; ref != nil {
		return ref
	}
	ref := &Ref{Owner: t, Name: name, Descriptor: descriptor}
	if !strings.HasPrefix(descriptor, "(") {
		ref.Field = t.resolveField(name, descriptor)
	} else if ref.selector = t.Program.selectors[key]; name == Constructor {
		ref.Method = t.declares(ref.selector)
	} else {
		ref.Method = t.resolve(ref.selector)
	}
	if t.linking.refs == nil {
		t.linking.refs = map[signature]*Ref{}
	}
	t.linking.refs[key] = ref
	return ref
}

// endLinking trades the map of refs for a list, which is a tenth of its size.
func (t *Type) endLinking() {
	t.refs = slices.AppendSeq(make([]*Ref, 0, len(t.linking.refs)), maps.Values(t.linking.refs))
	t.linking.refs = nil
}

// link analyses the code of a class and resolves what it names.
func (t *Type) link() (problems []diag.Diagnostic) {
	t.links, t.bootstraps = newLinkTable(t.File.Pool.Len()), t.File.Bootstraps()
	for _, m := range t.Methods {
		if err := m.analyse(); err != nil {
			problems = append(problems, t.diagnostic(1, "method %q was skipped: %v", m.Name, err))
		}
	}
	for _, bootstrap := range t.bootstraps {
		for _, argument := range bootstrap.Arguments {
			_, member := t.File.Pool.Handle(argument)
			t.links.want(member)
		}
	}
	t.links.fill(t.resolveEntry)
	for _, m := range t.Methods {
		if m.Graph != nil {
			m.findLazyCode()
		}
	}
	t.markAsserts()
	t.markGenerated()
	return problems
}

func (m *Method) analyse() (err error) {
	code, ok := m.Code()
	if !ok {
		return nil
	}
	if m.Graph, err = flow.Build(&m.Owner.File.Pool, m.Member, &code); err != nil {
		return err
	}
	m.Size = code.Length
	for _, n := range m.Graph.Nodes {
		if usesPool(n.Op) && (n.Op != classfile.Ldc || m.Graph.Pool.Tag(n.Index) == classfile.TagClass) {
			m.Owner.links.want(n.Index)
		}
	}
	return nil
}

func usesPool(op classfile.Opcode) bool {
	return op == classfile.Ldc || op >= classfile.Getstatic && op <= classfile.New ||
		op == classfile.Checkcast || op == classfile.Instanceof
}

func (t *Type) resolveEntry(index uint16) *Ref {
	switch pool := &t.File.Pool; pool.Tag(index) {
	case classfile.TagClass:
		return &t.Program.typeNamed(pool.Text(index)).self
	case classfile.TagFieldref, classfile.TagMethodref, classfile.TagInterfaceMethodref:
		ref := pool.Ref(index)
		return t.Program.typeNamed(ref.Owner).ref(ref.Name, ref.Descriptor)
	case classfile.TagInvokeDynamic:
		_, factory := pool.Handle(t.bootstrap(index).Handle)
		ref := pool.Ref(index)
		return t.Program.typeNamed(pool.Ref(factory).Owner).ref(ref.Name, ref.Descriptor)
	}
	return nil
}

func (t *Type) bootstrap(index uint16) classfile.Bootstrap {
	if i := t.File.Pool.BootstrapIndex(index); i < len(t.bootstraps) {
		return t.bootstraps[i]
	}
	return classfile.Bootstrap{}
}

// linked returns what an entry of the constant pool resolves to, or nil.
func (t *Type) linked(index uint16) *Ref { return t.links.at(index) }

// A linkTable has a Ref for the one pool entry in five that code names.
type linkTable struct {
	pages []linkPage
	refs  []*Ref
}

// A linkPage has a bit for each of its entries, and counts those set on earlier pages.
type linkPage struct{ wanted, earlier uint32 }

const linksPerPage = 32

func newLinkTable(entries int) linkTable {
	return linkTable{pages: make([]linkPage, entries/linksPerPage+1)}
}

func (l *linkTable) want(index uint16) {
	l.pages[index/linksPerPage].wanted |= 1 << (index % linksPerPage)
}

func (l *linkTable) fill(resolve func(index uint16) *Ref) {
	total := 0
	for i, page := range l.pages {
		l.pages[i].earlier = uint32(total)
		total += bits.OnesCount32(page.wanted)
	}
	l.refs = make([]*Ref, 0, total)
	for i, page := range l.pages {
		for rest := page.wanted; rest != 0; rest &= rest - 1 {
			l.refs = append(l.refs, resolve(uint16(i*linksPerPage+bits.TrailingZeros32(rest))))
		}
	}
}

func (l *linkTable) at(index uint16) *Ref {
	page, bit := l.pages[index/linksPerPage], uint32(1)<<(index%linksPerPage)
	if page.wanted&bit == 0 {
		return nil
	}
	return l.refs[int(page.earlier)+bits.OnesCount32(page.wanted&(bit-1))]
}
