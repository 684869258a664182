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

// markCycle needs two classes of the group that threads can start with. A
// private subclass that only its parent makes, as for the constant of an enum,
// is reached by one thread at a time.
func markCycle(group []*Type) {
	members := map[*Type]bool{}
	for _, t := range group {
		members[t] = true
	}
	entries := slices.DeleteFunc(slices.Clone(group), func(t *Type) bool { return !t.enteredFromOutside(members) })
	slices.SortFunc(entries, func(a, b *Type) int { return strings.Compare(a.Name, b.Name) })
	for _, start := range entries {
		// Start where code closes the cycle, since that is what can be changed.
		there := shortestPath(start, members, func(t *Type) bool { return t != start && slices.Contains(entries, t) })
		if len(there) > 0 && there[0].Site.Method != nil {
			back := shortestPath(there[len(there)-1].To, members, func(t *Type) bool { return t == start })
			start.initialisation.Cycle = append(there, back...)
			return
		}
	}
}

func (t *Type) enteredFromOutside(group map[*Type]bool) bool {
	outside := func(s Site) bool {
		return !slices.ContainsFunc(s.Method.Owner.Ancestors, func(user *Type) bool { return group[user] && !user.Has(classfile.Interface) }) && !group[s.Method.Owner]
	}
	if slices.ContainsFunc(t.initialisation.Triggers, outside) {
		return true
	}
	return t.Has(classfile.Public) && !t.Local() && (slices.ContainsFunc(t.Methods, func(m *Method) bool {
		return m.Access.Has(classfile.Public) && (m.Static() || m.Name == Constructor)
	}) || slices.ContainsFunc(t.Fields, func(f *Field) bool {
		return f.Access.Has(classfile.Public) && f.Access.Has(classfile.Static) && f.ConstantValue() == 0
	}))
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
