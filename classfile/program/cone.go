package program

import (
	"slices"

	"github.com/jvmadvise/jvmadvise/classfile"
)

// A cone is one class, or all the instantiated classes of a type.
type cone struct {
	*Type
	exact bool
}

// within narrows a cone to a type, which may be nil, and reports whether any of it is left.
func (c cone) within(t *Type) (cone, bool) {
	switch {
	case t == nil || c.Is(t):
		return c, true
	case c.exact:
		return c, false
	}
	return cone{t, false}, t.Is(c.Type) || !t.isClass() || !c.isClass()
}

func (t *Type) isClass() bool { return t.File != nil && !t.Has(classfile.Interface) }

func (c cone) covers(other cone) bool { return c == other || !c.exact && other.Is(c.Type) }

func (c cone) classes() []*Type {
	if c.exact {
		return c.Ancestors[:1]
	}
	return c.instances
}

// A coneSet holds no cone that another in it covers.
type coneSet []cone

func (s coneSet) covers(c cone) bool {
	return slices.ContainsFunc(s, func(held cone) bool { return held.covers(c) })
}

func (s coneSet) has(class *Type) bool { return s.covers(cone{class, true}) }

// add adds a cone, and reports whether the set grew.
func (s *coneSet) add(c cone) bool {
	if s.covers(c) {
		return false
	}
	if !c.exact {
		*s = slices.DeleteFunc(*s, c.covers)
	}
	*s = append(*s, c)
	return true
}
