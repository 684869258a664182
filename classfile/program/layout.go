package program

import (
	"slices"

	"github.com/jvmadvise/jvmadvise/classfile"
)

// A Machine is what the size of an object depends on in 64-bit HotSpot.
type Machine struct {
	JDK int
	// WideReferences is -XX:-UseCompressedOops, as with ZGC or a heap of 32 GiB.
	WideReferences bool
	// CompactHeaders is -XX:+UseCompactObjectHeaders, from JDK 24.
	CompactHeaders bool
}

// A Layout accounts for the bytes of an instance.
type Layout struct{ Size, Header, Fields int }

// Padding is the space that alignment leaves unused.
func (l Layout) Padding() int { return l.Size - l.Header - l.Fields }

const (
	objectAlignment = 8
	// JDK 15 began to put fields in the gaps of superclasses (JDK-8237767), and
	// to compress class pointers without compressed references (JDK-8241825).
	denseLayoutJDK = 15
)

func (m Machine) header() int {
	switch {
	case m.CompactHeaders:
		return 8
	case m.WideReferences && m.JDK < denseLayoutJDK:
		return 16
	}
	return 12
}

func (m Machine) sizeOf(descriptor string) int {
	switch descriptor {
	case "Z", "B":
		return 1
	case "C", "S":
		return 2
	case "J", "D":
		return 8
	case "I", "F":
		return 4
	}
	if m.WideReferences {
		return 8
	}
	return 4
}

// fieldless are the classes of the JDK that are known to add nothing to an instance.
var fieldless = []string{"java.lang.Object", "java.lang.Record", "java.lang.Number", "java.io.InputStream", "java.io.OutputStream",
	"java.util.AbstractCollection", "java.util.AbstractSet", "java.util.AbstractQueue"}

// Layout is unknown if a superclass was not given. It takes objects to be
// aligned to 8 bytes, and ignores @Contended.
func (t *Type) Layout(m Machine) (layout Layout, known bool) {
	layout.Header = m.header()
	s := space{end: layout.Header}
	for _, class := range slices.Backward(t.classes()) {
		if slices.Contains(fieldless, class.Name) {
			continue
		}
		if class.File == nil || class.Has(classfile.Interface) {
			return Layout{}, false
		}
		if m.JDK < denseLayoutJDK {
			s = space{end: align(s.end, m.sizeOf("Ljava/lang/Object;"))}
		}
		for _, size := range class.fieldSizes(m) {
			s.place(size)
			layout.Fields += size
		}
	}
	layout.Size = align(s.end, objectAlignment)
	return layout, len(t.Ancestors) > 0
}

// classes returns the type and its superclasses.
func (t *Type) classes() []*Type {
	return t.Ancestors[:slices.Index(t.Ancestors, t.Program.object)+1]
}

// fieldSizes is in HotSpot's order: primitives from the largest, then references.
func (t *Type) fieldSizes(m Machine) []int {
	var primitives, references []int
	for _, f := range t.Fields {
		switch {
		case f.Access.Has(classfile.Static):
		case classfile.ClassOf(f.Descriptor) == "":
			primitives = append(primitives, m.sizeOf(f.Descriptor))
		default:
			references = append(references, m.sizeOf(f.Descriptor))
		}
	}
	slices.SortFunc(primitives, func(a, b int) int { return b - a })
	return append(primitives, references...)
}

// A space is an object being filled, with the gaps that alignment has left.
type space struct {
	end  int
	gaps []gap
}

type gap struct{ start, end int }

// place puts a field in the smallest gap that it fits, or else at the end.
func (s *space) place(size int) {
	best := -1
	for i, g := range s.gaps {
		if align(g.start, size)+size <= g.end && (best < 0 || g.end-g.start <= s.gaps[best].end-s.gaps[best].start) {
			best = i
		}
	}
	if best < 0 {
		if start := align(s.end, size); start > s.end {
			s.gaps = append(s.gaps, gap{s.end, start})
		}
		s.end = align(s.end, size) + size
		return
	}
	g := s.gaps[best]
	start := align(g.start, size)
	s.gaps = slices.Replace(s.gaps, best, best+1, gap{g.start, start}, gap{start + size, g.end})
}

func align(n, to int) int { return (n + to - 1) / to * to }
