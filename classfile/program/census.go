package program

import "slices"

// Receivers is what can reach a virtual call.
type Receivers struct {
	// Classes counts the instantiated classes.
	Classes int
	// First has up to 20 of them; of each type, those made in most places first.
	First []*Type
	// Targets counts the distinct methods that they run, and TrivialTargets
	// those that do nothing but return a constant or this.
	Targets, TrivialTargets int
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
	cones   []cone
	classes []*Type
	// runners counts the classes that run each target.
	runners map[*Method]int
}

// A censusKey stands for the many calls of one method on the same few cones.
type censusKey struct {
	ref   *Ref
	cones [4]cone
}

func (r *Ref) censusOf(cones []cone) *census {
	cache, key := &r.Owner.Program.censuses, censusKey{ref: r}
	if copy(key.cones[:], cones) < len(cones) {
		return r.newCensus(cones)
	}
	found, ok := cache.Load(key)
	if !ok {
		found, _ = cache.LoadOrStore(key, r.newCensus(cones))
	}
	return found.(*census)
}

func (r *Ref) newCensus(cones []cone) *census {
	c := &census{ref: r, cones: cones, runners: map[*Method]int{}}
	for i, cone := range cones {
		classes := cone.instances
		if cone.exact {
			classes = []*Type{cone.Type}
		}
		for _, t := range classes {
			if t.Is(r.Owner) && !inAny(cones[:i], t) {
				c.classes = append(c.classes, t)
				c.countClass(t, r, +1)
				if m := r.targetFor(t); m != nil {
					c.runners[m]++
				}
			}
		}
	}
	for m := range c.runners {
		c.countTarget(m, +1)
	}
	c.First = c.classes[:min(len(c.classes), maxFirst)]
	return c
}

// without leaves out the Instances of some types.
func (c *census) without(excluded []*Type) *Receivers {
	if len(excluded) == 0 {
		return &c.Receivers
	}
	left, gone, lost := c.Receivers, map[*Type]bool{}, map[*Method]int{}
	for _, super := range excluded {
		for _, t := range super.instances {
			if gone[t] || !t.Is(c.ref.Owner) || !inAny(c.cones, t) {
				continue
			}
			gone[t] = true
			left.countClass(t, c.ref, -1)
			if m := c.ref.targetFor(t); m != nil {
				if lost[m]++; lost[m] == c.runners[m] {
					left.countTarget(m, -1)
				}
			}
		}
	}
	first := slices.Clone(c.classes[:min(len(c.classes), maxFirst+len(gone))])
	left.First = slices.DeleteFunc(first, func(t *Type) bool { return gone[t] })[:min(left.Classes, maxFirst)]
	return &left
}

func inAny(cones []cone, class *Type) bool {
	return slices.ContainsFunc(cones, func(c cone) bool { return c.covers(cone{class, true}) })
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
	if m.Graph != nil && m.Size <= maxTrivialSize {
		r.TrivialTargets += change
	}
}
