package program

import (
	"slices"

	"github.com/jvmadvise/jvmadvise/classfile"
	"github.com/jvmadvise/jvmadvise/classfile/flow"
)

// maxJoins bounds the concatenations followed in the search for a growing string.
const maxJoins = 256

var builders = []string{"java.lang.StringBuilder", "java.lang.StringBuffer", "scala.collection.mutable.StringBuilder"}

// Parts returns what a string concatenation joins, and nil for any other site.
// The site is the invokedynamic, whose literals are left out, or the toString
// of a builder that is made and filled in one expression.
func (s Site) Parts() []Value {
	if s.Op().Kind() != classfile.Invoke {
		return nil
	}
	var parts []Value
	switch ref := s.Ref(); {
	case ref.Owner.Name == "java.lang.invoke.StringConcatFactory", ref.Owner.Name == "kotlin.jvm.internal.Intrinsics" && ref.Name == "stringPlus",
		ref.Owner.Name == "org.codehaus.groovy.runtime.StringGroovyMethods" && ref.Name == "plus":
		parts = s.Arguments()
	case s.callsOn("concat", "java.lang.String"):
		parts = append([]Value{s.Operand(0)}, s.Arguments()...)
	case s.callsOn("toString", builders...):
		parts = s.Operand(0).appended()
	}
	for i, part := range parts { // ecj, and javac from 19, convert some parts first.
		if part.Op() == classfile.Invokestatic && part.Site().Ref().Name == "valueOf" && part.Site().Ref().Descriptor == "(Ljava/lang/Object;)Ljava/lang/String;" {
			parts[i] = part.Site().Operand(0)
		}
	}
	return parts
}

func (s Site) callsOn(method string, owners ...string) bool {
	return s.Op().HasReceiver() && s.Ref().Name == method && slices.Contains(owners, s.Ref().Owner.Name)
}

// appended follows a chain of appends back to its new builder.
func (v Value) appended() (parts []Value) {
	g := v.Method.Graph
	loop := g.DefinedIn(v.ID)
	for ; v.Op().HasReceiver() && v.Site().callsOn("append", builders...); v = v.Site().Operand(0) {
		parts = append(parts, v.Site().Arguments()...)
	}
	const constructorAndChain = 2
	constructor, ok := g.Constructor(v.ID)
	if !ok || len(g.Uses(v.ID)) != constructorAndChain || g.DefinedIn(v.ID) != loop {
		return nil
	}
	parts = append(parts, v.Method.At(constructor).Arguments()...)
	slices.Reverse(parts)
	return parts
}

// Accumulation returns the concatenations that extend a string on and on, in
// the order of the code, if the site is one of them. The string comes back to
// them over a loop's turn, or through a field that each turn or call extends.
func (s Site) Accumulation() []Site {
	if s.Method.Graph.LoopOf(s.Node) == nil && (s.Method.Closure() == nil || !s.Method.Closure().Repeated) {
		return nil
	}
	takers := s.takers()
	var cycle []Site
	for queue := []Site{s}; len(queue) > 0; queue = queue[1:] {
		cycle, queue = append(cycle, takers[queue[0]]...), append(queue, takers[queue[0]]...)
		delete(takers, queue[0])
	}
	slices.SortFunc(cycle, func(a, b Site) int { return a.Node - b.Node })
	return slices.Compact(cycle)
}

// takers maps each concatenation whose result ends up in the site's to those
// that take it on the way there.
func (s Site) takers() map[Site][]Site {
	takers, queue := map[Site][]Site{s: nil}, []Site{s}
	for i := 0; i < min(len(queue), maxJoins); i++ {
		for _, part := range queue[i].Parts() {
			for _, source := range queue[i].earlier(part) {
				if source.Op().Kind() != classfile.Invoke || source.Site().Parts() == nil {
					continue
				}
				if _, seen := takers[source.Site()]; !seen {
					queue = append(queue, source.Site())
				}
				takers[source.Site()] = append(takers[source.Site()], queue[i])
			}
		}
	}
	return takers
}

// earlier is Sources, and for a field what the site's loop or callback assigns
// to it, unless that also starts it afresh.
func (s Site) earlier(part Value) []Value {
	g, read := s.Method.Graph, part.Uncast()
	if read.Op() != classfile.Getfield && read.Op() != classfile.Getstatic {
		return part.Sources()
	}
	loop := g.LoopOf(s.Node)
	if read.Op() == classfile.Getfield && !s.Fixed(read.Site().Operand(0)) {
		return nil
	}
	var written []Value
	for write := range s.Method.Sites {
		if !write.Writes() || write.Ref() != read.Site().Ref() || loop != nil && !loop.Contains(g.LoopOf(write.Node)) ||
			write.Op() == classfile.Putfield && !g.Same(write.Operand(0).ID, read.Site().Operand(0).ID) {
			continue
		}
		v := write.Written()
		if !slices.ContainsFunc(g.Ingredients(v.ID), func(ingredient flow.Value) bool { return g.Same(ingredient, read.ID) }) {
			return nil
		}
		written = append(written, v.Sources()...)
	}
	return written
}

// comparison returns the value that the site compares with a string constant, and that constant.
func (s Site) comparison() (v Value, text string, ok bool) {
	if s.Op().Kind() != classfile.Invoke || s.Ref().Name != "equals" && s.Ref().Name != "areEqual" || len(s.Method.Graph.Operands(s.Node)) != 2 {
		return v, "", false
	}
	for i := range 2 {
		if text, ok = s.Method.Graph.Text(s.Operand(i).ID); ok {
			return s.Operand(1 - i), text, true
		}
	}
	return v, "", false
}

// EqualsChain returns the string constants that a value is compared with, if
// the site is the first of those comparisons and the others run only after it.
func (s Site) EqualsChain() (texts []string) {
	tested, _, ok := s.comparison()
	if !ok {
		return nil
	}
	g := s.Method.Graph
	for other := range s.Method.Sites {
		v, text, ok := other.comparison()
		switch {
		case !ok || !g.Same(v.ID, tested.ID):
		case other.Node < s.Node && g.Dominates(other.Node, s.Node):
			return nil
		case other.Node >= s.Node && g.Dominates(s.Node, other.Node):
			texts = appendNew(texts, text)
		}
	}
	return texts
}
