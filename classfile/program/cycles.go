package program

import (
	"math"
	"slices"
	"strings"

	"github.com/jvmadvise/jvmadvise/classfile"
)

// findCycles finds the strongly connected groups of the initialiser graph, by
// Tarjan's algorithm.
func findCycles(classes []*Type) {
	const done = math.MaxInt
	var stack []*Type
	position := map[*Type]int{}
	var visit func(t *Type) (lowest int)
	visit = func(t *Type) int {
		if at, seen := position[t]; seen {
			return at
		}
		own := len(stack)
		position[t], stack = own, append(stack, t)
		lowest := own
		for _, need := range t.initialisation.Needs {
			lowest = min(lowest, visit(need.To))
		}
		if lowest < own {
			return lowest
		}
		if group := stack[own:]; len(group) > 1 {
			markCycle(group)
		}
		for _, member := range stack[own:] {
			position[member] = done
		}
		stack = stack[:own]
		return done
	}
	for _, t := range classes {
		visit(t)
	}
}

// A tangle is a strongly connected group of classes.
type tangle struct {
	members map[*Type]bool
	// methods are those that the members' initialisers run.
	methods map[*Method]bool
}

// markCycle needs two classes of the group that threads can start with. A
// private subclass that only its parent makes, as for the constant of an enum,
// is reached by one thread at a time.
func markCycle(group []*Type) {
	t := tangle{map[*Type]bool{}, map[*Method]bool{}}
	for _, class := range group {
		t.members[class] = true
		for _, m := range class.initialisation.Methods {
			t.methods[m] = true
		}
	}
	var used, usable []*Type
	for _, class := range slices.SortedFunc(slices.Values(group), func(a, b *Type) int { return strings.Compare(a.Name, b.Name) }) {
		entries := slices.DeleteFunc(slices.Clone(class.initialisation.Triggers), func(s Site) bool { return !t.outside(s) })
		uses := slices.DeleteFunc(slices.Clone(entries), func(s Site) bool { return s.Op() == classfile.New && t.inherits(class.Super) })
		if len(uses) > 0 {
			used = append(used, class)
		}
		class.initialisation.FirstUses = slices.DeleteFunc(uses, t.begunBefore)
		if len(entries) > 0 || class.hasPublicEntry() {
			usable = append(usable, class)
		}
	}
	if start := t.cycleThrough(used); start != nil {
		start.initialisation.CycleInUse = true
	} else {
		t.cycleThrough(usable)
	}
}

// cycleThrough starts where code closes the cycle, since that is what can be changed.
func (t tangle) cycleThrough(entries []*Type) *Type {
	for _, start := range entries {
		there := shortestPath(start, t.members, func(class *Type) bool { return class != start && slices.Contains(entries, class) })
		if len(there) > 0 && there[0].Site.Method != nil {
			back := shortestPath(there[len(there)-1].To, t.members, func(class *Type) bool { return class == start })
			start.initialisation.Cycle = slices.Concat(there, back)
			return start
		}
	}
	return nil
}

// maxNesting bounds the walk to outer classes, which a damaged one could make circular.
const maxNesting = 32

// outside reports whether a site can run before any member is initialised. The
// classes nested in a member are taken to be reached only through it.
func (t tangle) outside(s Site) bool {
	user := s.Method.Owner
	for i := 0; i < maxNesting && user != nil && user.File != nil; i++ {
		if t.inherits(user) {
			return false
		}
		user, _ = user.Outer()
	}
	return !t.methods[s.Method]
}

// begunBefore reports whether a member is initialised whenever a site runs: its
// method is given an instance of one, or has just used or obtained one.
func (t tangle) begunBefore(s Site) bool {
	g := s.Method.Graph
	for i := range g.Parameters() {
		if t.inherits(s.Method.parameterType(i)) {
			return true
		}
	}
	for earlier := range s.Method.Sites {
		if earlier == s {
			break
		}
		if kind := earlier.Op().Kind(); (t.inherits(earlier.Initialises()) || (kind == classfile.Invoke || kind == classfile.FieldAccess) && t.inherits(earlier.Result().Type())) &&
			g.Dominates(earlier.Node, s.Node) {
			return true
		}
	}
	return false
}

// inherits reports whether a class or one of its superclasses is a member.
func (t tangle) inherits(class *Type) bool {
	return class != nil && (t.members[class] || t.inherits(class.Super))
}

func (t *Type) hasPublicEntry() bool {
	const publicStatic = classfile.Public | classfile.Static
	method := func(m *Method) bool { return m.Access.Has(classfile.Public) && (m.Static() || m.Name == Constructor) }
	field := func(f *Field) bool { return f.Access&publicStatic == publicStatic && f.ConstantValue() == 0 }
	return t.Has(classfile.Public) && !t.Local() && (slices.ContainsFunc(t.Methods, method) || slices.ContainsFunc(t.Fields, field))
}

func shortestPath(from *Type, within map[*Type]bool, goal func(*Type) bool) (path []Need) {
	arrivedBy := map[*Type]Need{from: {}}
	for queue := []*Type{from}; len(queue) > 0; queue = queue[1:] {
		if t := queue[0]; goal(t) {
			for ; t != from; t = arrivedBy[t].From {
				path = append(path, arrivedBy[t])
			}
			slices.Reverse(path)
			break
		}
		for _, need := range queue[0].initialisation.Needs {
			if _, seen := arrivedBy[need.To]; !seen && within[need.To] {
				arrivedBy[need.To], queue = need, append(queue, need.To)
			}
		}
	}
	return path
}
