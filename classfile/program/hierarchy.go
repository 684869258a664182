package program

import (
	_ "embed"
	"maps"
	"slices"
	"strings"

	"github.com/jvmadvise/jvmadvise/classfile"
)

// maxAncestors bounds the supertypes of a class. Scala's collections have about 60.
const maxAncestors = 1000

// jdkHierarchy has a line for each type: its name, superclass and interfaces.
// TestJDKHierarchy writes it.
//
//go:embed jdk.txt
var jdkHierarchy string

// A ranker works out the ancestors of a program's types.
type ranker struct {
	*Program
	builtIn map[*Type][]string
	// open has the types whose supertypes are being ranked.
	open map[*Type]bool
	// list is scratch space.
	list []*Type
}

func (p *Program) buildHierarchy(given []*Type) {
	r := ranker{Program: p, builtIn: map[*Type][]string{}, open: map[*Type]bool{}}
	for line := range strings.Lines(jdkHierarchy) {
		names := strings.Fields(line)
		r.builtIn[p.declare(names[0])] = names[1:]
	}
	p.object.Ancestors = []*Type{p.object}
	for _, t := range given {
		r.rank(t)
		if !t.Has(classfile.Interface | classfile.Abstract) {
			for _, ancestor := range t.Ancestors {
				ancestor.Concrete = append(ancestor.Concrete, t)
			}
		}
	}
	for _, t := range slices.Collect(maps.Values(p.known)) {
		r.rank(t)
	}
}

// supertypes returns the superclass and then the direct interfaces, ranked.
func (r *ranker) supertypes(t *Type) []*Type {
	names := r.builtIn[t]
	if t.File != nil {
		names = append([]string{t.File.Super}, t.File.Interfaces...)
	}
	r.open[t] = true
	defer delete(r.open, t)
	supers := make([]*Type, len(names))
	for i, name := range names {
		supers[i] = r.declare(name)
		r.rank(supers[i])
	}
	return supers
}

// rank fills in a type's ancestors. It cuts an edge that would close a cycle.
func (r *ranker) rank(t *Type) {
	if t.Ancestors != nil || r.open[t] {
		return
	}
	supers := r.supertypes(t)
	t.Super, r.list = r.object, append(r.list[:0], t)
	if len(supers) > 0 && r.admits(t, supers[0], 0) {
		t.Super = supers[0]
	}
	for class := t.Super; class != nil; class = class.Super {
		r.add(t, class)
	}
	classes := len(r.list)
	for i, super := range supers {
		if i > 0 && r.admits(t, super, len(r.list)-classes) {
			r.add(t, super.Ancestors...)
		}
	}
	r.add(t, t.Super.Ancestors...)
	slices.SortStableFunc(r.list[classes:], func(a, b *Type) int { return len(b.Ancestors) - len(a.Ancestors) })
	t.Ancestors = slices.Clone(r.list)
}

// admits reports whether a type that has so many interfaces can take one more
// supertype, and remarks on it if not. One that is still open has no ancestors.
func (r *ranker) admits(t, super *Type, interfaces int) bool {
	fits := super.Ancestors != nil && len(super.Ancestors)+interfaces <= maxAncestors
	if !fits && t.File != nil {
		r.Diagnostics = append(r.Diagnostics, t.diagnostic(0, "the supertype %q was left out: the hierarchy is circular or too deep", super.Name))
	}
	return fits
}

func (r *ranker) add(t *Type, ancestors ...*Type) {
	for _, ancestor := range ancestors {
		if ancestor.lastHeir != t {
			ancestor.lastHeir, r.list = t, append(r.list, ancestor)
		}
	}
}
