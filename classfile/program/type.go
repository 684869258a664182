package program

import (
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/jvmadvise/jvmadvise/classfile"
	"github.com/jvmadvise/jvmadvise/classfile/classpath"
)

// A Type is a class, an interface or an array type. Each has one Type.
type Type struct {
	Program *Program
	// Name is a binary name, or an array type such as "byte[]".
	Name string
	// File is nil for a type that was not given; it then has no members.
	File  *classpath.Class
	Super *Type
	// Ancestors are the type itself, its superclasses, and then its
	// interfaces, each before those it extends; as far as they are known.
	Ancestors []*Type
	// Concrete are the given classes that are of this type and can have instances.
	Concrete []*Type
	Fields   []*Field
	Methods  []*Method

	internalName string
	arrayType    atomic.Pointer[Type]
	// lastHeir is the subtype that listed this one last, so that it does so once.
	lastHeir *Type
	// declared is ordered by selector.
	declared []declaration
	// fieldsByName has positions in Fields.
	fieldsByName []uint16
	// self is what a Class constant links to; refs holds the others with this owner.
	self    Ref
	refs    []*Ref
	linking struct {
		sync.Mutex
		refs map[signature]*Ref
	}
	// links are the resolved entries of the constant pool.
	links       linkTable
	bootstraps  []classfile.Bootstrap
	allocations []Site
	// lazyStarts has the first node of each lazy initialisation.
	lazyStarts map[*Method][]int
	population
	initialisation Initialisation
}

func (p *Program) newType(internalName string) *Type {
	t := &Type{Program: p, Name: classfile.BinaryName(internalName), internalName: internalName}
	if strings.HasPrefix(internalName, "[") {
		t.Name = classfile.JavaType(internalName)
	}
	t.self.Owner = t
	return t
}

// Own reports whether the type was given, and not in a library.
func (t *Type) Own() bool { return t.File != nil && !t.File.Library }

// Has reports whether the type was given and has any of the flags.
func (t *Type) Has(flags classfile.Access) bool { return t.File != nil && t.File.Access.Has(flags) }

// Is reports whether t is known to be other or a subtype of it.
func (t *Type) Is(other *Type) bool { return slices.Contains(t.Ancestors, other) }

// IsNamed is Is for a binary name.
func (t *Type) IsNamed(name string) bool {
	return slices.ContainsFunc(t.Ancestors, func(a *Type) bool { return a.Name == name })
}

// Element returns the descriptor of an array type's elements, or "".
func (t *Type) Element() string {
	if element, isArray := strings.CutPrefix(t.internalName, "["); isArray {
		return element
	}
	return ""
}

// array returns the type of an array of t.
func (t *Type) array() *Type {
	if t.arrayType.Load() == nil {
		t.arrayType.Store(t.Program.typeNamed(classfile.ArrayOf(t.internalName)))
	}
	return t.arrayType.Load()
}

// Package returns the name of the type's package.
func (t *Type) Package() string { return t.Name[:max(strings.LastIndexByte(t.Name, '.'), 0)] }

// SimpleName returns the name without its package.
func (t *Type) SimpleName() string { return t.Name[strings.LastIndexByte(t.Name, '.')+1:] }

// Local reports whether the class is anonymous or declared in a method.
func (t *Type) Local() bool { return t.File != nil && t.File.HasAttribute("EnclosingMethod") }

// Outer returns the class that a given class is nested in, and for a local one
// the method, as far as they are known.
func (t *Type) Outer() (*Type, *Method) {
	if in := t.File.EnclosingMethod(); in.Owner != "" {
		outer := t.Program.typeNamed(in.Owner)
		return outer, outer.Method(in.Name, in.Descriptor)
	}
	if nested, ok := t.File.Nested(); ok && nested.Outer != "" {
		return t.Program.typeNamed(nested.Outer), nil
	}
	return nil, nil
}

// appendNew appends the values that a short list does not hold yet.
func appendNew[T comparable](list []T, values ...T) []T {
	for _, v := range values {
		if !slices.Contains(list, v) {
			list = append(list, v)
		}
	}
	return list
}
