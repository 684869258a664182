package flow

import (
	"slices"
	"sync"
	"weak"

	"github.com/jvmadvise/jvmadvise/classfile"
)

// A Use is an operand of a node.
type Use struct{ Node, Operand int }

// A userIndex lists for each value the nodes and merges that take it, in order.
type userIndex struct {
	// The users of v are all[starts[v]:starts[v+1]].
	starts []int32
	all    []Value
}

func (x *userIndex) of(v Value) []Value {
	if v < 0 {
		return nil
	}
	return x.all[x.starts[v]:x.starts[v+1]]
}

// A userCache holds an index until the next garbage collection. The index is as
// large as its graph, and the questions about one method come close together.
type userCache struct {
	sync.Mutex
	index weak.Pointer[userIndex]
}

func (g *Graph) userIndex() *userIndex {
	g.users.Lock()
	defer g.users.Unlock()
	index := g.users.index.Value()
	if index == nil {
		index = g.findUsers()
		g.users.index = weak.Make(index)
	}
	return index
}

// findUsers is a counting sort.
func (g *Graph) findUsers() *userIndex {
	starts := make([]int32, g.Values()+1)
	g.eachUseBackward(func(v, _ Value) { starts[v]++ })
	for v := range g.Values() {
		starts[v+1] += starts[v]
	}
	all := make([]Value, starts[g.Values()])
	g.eachUseBackward(func(v, user Value) { starts[v]--; all[starts[v]] = user })
	return &userIndex{starts, all}
}

func (g *Graph) eachUseBackward(visit func(v, user Value)) {
	for user := Value(g.Values() - 1); user >= 0; user-- {
		taken := g.Inputs(user)
		if kind := g.Op(user).Kind(); g.IsNode(user) && kind != classfile.Load && kind != classfile.Store {
			taken = g.Operands(int(user))
		}
		for i, v := range taken {
			// The inputs of a merge are distinct, and can be many.
			if v >= 0 && (g.isMerge(user) || !slices.Contains(taken[:i], v)) {
				visit(v, user)
			}
		}
	}
}

// Uses returns where a value can be an operand, seen through local variables,
// merges and casts, in the order of the code.
func (g *Graph) Uses(v Value) []Use {
	users := g.userIndex()
	uses, aliases := make([]Use, 0, len(users.of(v))), worklist{values: []Value{v}}
	for i := 0; i < len(aliases.values); i++ {
		alias := aliases.values[i]
		for _, user := range users.of(alias) {
			if g.isMerge(user) || g.Op(user) == classfile.Checkcast {
				aliases.add(user)
				continue
			}
			for position, operand := range g.Operands(int(user)) {
				if operand == alias {
					uses = append(uses, Use{int(user), position})
				}
			}
		}
	}
	slices.SortStableFunc(uses, func(a, b Use) int { return a.Node - b.Node })
	return uses
}

// Constructor returns the call that initialises the result of a new.
func (g *Graph) Constructor(v Value) (node int, ok bool) {
	if g.Op(v) != classfile.New {
		return 0, false
	}
	for _, user := range g.userIndex().of(v) {
		if g.Op(user) == classfile.Invokespecial && g.Operands(int(user))[0] == v && g.Pool.Ref(g.Nodes[user].Index).Name == "<init>" {
			return int(user), true
		}
	}
	return 0, false
}
