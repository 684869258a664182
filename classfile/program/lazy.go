package program

import (
	"slices"

	"github.com/jvmadvise/jvmadvise/classfile"
	"github.com/jvmadvise/jvmadvise/classfile/flow"
)

// Lazy reports whether the site runs only while a field is still null or
// false, and the field is set under the same test: lazy initialisation.
func (s Site) Lazy() bool {
	m := s.Method
	return m.initialisesLazily && slices.ContainsFunc(m.Owner.lazyStarts[m], func(start int) bool { return m.Graph.Dominates(start, s.Node) })
}

// findLazyCode looks for the tests under which alone the method sets the field
// that they test. One that it also changes elsewhere is state, and not lazy.
func (m *Method) findLazyCode() {
	var writes map[*Field][]int
	for guard, start := range m.Graph.AllGuards {
		field := m.unsetUnder(guard)
		if field == nil {
			continue
		}
		if writes == nil {
			writes = m.fieldWrites()
		}
		elsewhere := func(write int) bool { return !m.Graph.Dominates(start, write) }
		if len(writes[field]) > 0 && !slices.ContainsFunc(writes[field], elsewhere) {
			m.addLazyStart(start)
		}
	}
}

func (m *Method) addLazyStart(node int) {
	t := m.Owner
	if t.lazyStarts == nil {
		t.lazyStarts = map[*Method][]int{}
	}
	m.initialisesLazily, t.lazyStarts[m] = true, append(t.lazyStarts[m], node)
}

// unsetUnder returns the field that a guard requires to be null or false, or nil.
func (m *Method) unsetUnder(guard flow.Guard) *Field {
	v, zero, _ := m.Graph.Tests(guard)
	if f := (Value{m, v}).Field(); zero && f != nil && (f.Descriptor == "Z" || classfile.ClassOf(f.Descriptor) != "") {
		return f
	}
	return nil
}

func (m *Method) fieldWrites() map[*Field][]int {
	writes := map[*Field][]int{}
	for s := range m.Sites {
		if s.Writes() {
			writes[s.Ref().Field] = append(writes[s.Ref().Field], s.Node)
		}
	}
	return writes
}
