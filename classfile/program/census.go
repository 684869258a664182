package program

import "slices"

// Receivers is what can reach a virtual call.
type Receivers struct {
	// Classes counts the instantiated classes.
	Classes int
	// First has up to 20 of them; of each type, those made in most places first.
	First []*Type
	// Targets counts the distinct methods that they run. TrivialTargets counts
	// those that do nothing but return a constant or this, and ThrowingTargets
	// those that always throw.
	Targets, TrivialTargets, ThrowingTargets int
	// Sites counts the virtual calls in own code that name the same type and method.
	Sites int
}

const (
	// maxFirst bounds a list that would otherwise have each class of a program.
	maxFirst = 20
	// maxTrivialSize is that of getstatic and areturn.
	maxTrivialSize = 4
)

// A census is the Receivers of one method on some cones. Many calls share it,
// and each takes away the classes that it rules out, so that no call costs as
// much as the program has classes.
type census struct {
	Receivers
	ref     *Ref
	cones   coneSet
	classes []*Type
	// runners counts the classes that run each target.
	runners map[*Method]int
}

// A censusKey stands for the many calls of one method on the same cones. It is
// only a summary of these, so another set may have the same.
type censusKey struct {
	ref         *Ref
	first, last cone
	cones       int
}

func (r *Ref) censusOf(cones coneSet) *census {
	cache, key := &r.Owner.Program.censuses, censusKey{ref: r, cones: len(cones)}
	if len(cones) > 0 {
		key.first, key.last = cones[0], cones[len(cones)-1]
	}
	if found, ok := cache.Load(key); ok && slices.Equal(found.(*census).cones, cones) {
		return found.(*census)
	}
	c := r.newCensus(cones)
	cache.Store(key, c)
	return c
}

func (r *Ref) newCensus(cones coneSet) *census {
	c := &census{ref: r, cones: cones, classes: cones.classesOf(r.Owner), runners: map[*Method]int{}}
	for _, t := range c.classes {
		c.countClass(t, r, +1)
		if m := r.targetFor(t); m != nil {
			c.runners[m]++
		}
	}
	for m := range c.runners {
		c.countTarget(m, +1)
	}
	c.First, c.Sites = c.classes[:min(len(c.classes), maxFirst)], int(r.virtualCalls)
	return c
}

// classesOf lists, each once, the classes in the set that are of a type.
func (s coneSet) classesOf(t *Type) (classes []*Type) {
	if len(s) == 1 && s[0].Is(t) {
		return s[0].classes()
	}
	for i, c := range s {
		for _, class := range c.classes() {
			if class.Is(t) && (c.exact || !s[:i].has(class)) {
				classes = append(classes, class)
			}
		}
	}
	return classes
}

// without leaves out some groups of classes, which may overlap.
func (c *census) without(excluded [][]*Type) *Receivers {
	gone := map[*Type]bool{}
	for _, group := range excluded {
		for _, t := range group {
			if !gone[t] && t.Is(c.ref.Owner) && c.cones.has(t) {
				gone[t] = true
			}
		}
	}
	if len(gone) == 0 {
		return &c.Receivers
	}
	left, lost := c.Receivers, map[*Method]int{}
	for t := range gone {
		left.countClass(t, c.ref, -1)
		if m := c.ref.targetFor(t); m != nil {
			if lost[m]++; lost[m] == c.runners[m] {
				left.countTarget(m, -1)
			}
		}
	}
	first := slices.Clone(c.classes[:min(len(c.classes), maxFirst+len(gone))])
	left.First = slices.DeleteFunc(first, func(t *Type) bool { return gone[t] })[:min(left.Classes, maxFirst)]
	return &left
}

// countClass also counts a lambda as a target of its own.
func (r *Receivers) countClass(t *Type, called *Ref, change int) {
	r.Classes += change
	if t.lambda != nil && t.lambda.Ref().Name == called.Name {
		r.Targets += change
	}
}

func (r *Receivers) countTarget(m *Method, change int) {
	r.Targets += change
	switch {
	case m.Graph == nil:
	case m.Graph.Throws(0):
		r.ThrowingTargets += change
	case m.Size <= maxTrivialSize:
		r.TrivialTargets += change
	}
}
