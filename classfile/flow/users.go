package flow

import (
	"math/bits"
	"slices"
	"sync"

	"github.com/jvmadvise/jvmadvise/classfile"
)

// A Use is an operand of a node.
type Use struct{ Node, Operand int }

// A userIndex lists for each value the nodes and merges that take it, in order.
type userIndex struct {
	graph *Graph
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

// userIndexes keeps the last index that each processor made for graphs of each
// size, since the questions about one method come close together. An index in
// every graph would be as large as the graphs.
var userIndexes [bits.UintSize]sync.Pool

func (g *Graph) indexPool() *sync.Pool { return &userIndexes[bits.Len(uint(len(g.Nodes)))] }

// borrowUsers returns an index, to be put back in indexPool.
func (g *Graph) borrowUsers() *userIndex {
	x, ok := g.indexPool().Get().(*userIndex)
	if !ok {
		x = new(userIndex)
	}
	if x.graph != g {
		x.fill(g)
	}
	return x
}

// fill is a counting sort.
func (x *userIndex) fill(g *Graph) {
	starts := reset(x.starts, g.Values()+1)
	g.eachUseBackward(func(v, _ Value) { starts[v]++ })
	for v := range g.Values() {
		starts[v+1] += starts[v]
	}
	all := reset(x.all, int(starts[g.Values()]))
	g.eachUseBackward(func(v, user Value) { starts[v]--; all[starts[v]] = user })
	*x = userIndex{g, starts, all}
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
	users := g.borrowUsers()
	defer g.indexPool().Put(users)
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
	users := g.borrowUsers()
	defer g.indexPool().Put(users)
	for _, user := range users.of(v) {
		if g.Op(user) == classfile.Invokespecial && g.Operands(int(user))[0] == v && g.Pool.Ref(g.Nodes[user].Index).Name == "<init>" {
			return int(user), true
		}
	}
	return 0, false
}
