package program

import (
	"slices"

	"github.com/jvmadvise/jvmadvise/classfile"
)

// Names reports whether own code names any of these methods of a class.
func (p *Program) Names(class string, methods ...string) bool {
	t := p.typeNamed(classfile.InternalName(class))
	return slices.ContainsFunc(t.refs, func(r *Ref) bool { return slices.Contains(methods, r.Name) })
}

var lookupMethods = []string{"get", "getOrDefault", "containsKey", "put", "putIfAbsent", "computeIfAbsent", "compute", "merge", "add", "contains", "remove"}

// Lookups returns the calls in own code that take a value as the key of a map
// or a set, by the type that the code gives the value.
func (p *Program) Lookups() map[*Type][]Site {
	lookups := map[*Type][]Site{}
	p.eachMethod(func(m *Method) {
		for s := range m.Sites {
			if s.Op().Dispatches() && len(m.Graph.Operands(s.Node)) > 1 && slices.Contains(lookupMethods, s.Ref().Name) &&
				(s.Ref().Owner.IsNamed("java.util.Map") || s.Ref().Owner.IsNamed("java.util.Set")) {
				key := s.Operand(1).Type()
				lookups[key] = append(lookups[key], s)
			}
		}
	})
	return lookups
}
