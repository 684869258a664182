package flow

import (
	"slices"
	"sync"

	"github.com/jvmadvise/jvmadvise/classfile"
)

// A Value is something that a method computes or is given. The result of node
// n is Value(n); parameters and merges are numbered after the nodes.
type Value int32

// The values that belong to no graph.
const (
	None   Value = -1
	Caught Value = -2 // the exception that a handler starts with
)

// Values is one more than the highest Value of the graph.
func (g *Graph) Values() int { return int(g.firstMerge()) + len(g.merges) }

func (g *Graph) firstMerge() Value    { return g.Parameter(g.parameters) }
func (g *Graph) isMerge(v Value) bool { return v >= g.firstMerge() }

// Operands returns what a node takes: a call's receiver and then its
// arguments, a putfield's object and then its value. A load has what it loads.
func (g *Graph) Operands(node int) []Value {
	n := &g.Nodes[node]
	return g.operands[n.firstOperand:][:n.operandCount:n.operandCount]
}

// Parameters counts the parameters, with the receiver of an instance method.
func (g *Graph) Parameters() int { return g.parameters }

// Parameter returns the value of a parameter. An instance method's first is this.
func (g *Graph) Parameter(i int) Value { return Value(len(g.Nodes) + i) }

// ParameterIndex is the inverse of Parameter.
func (g *Graph) ParameterIndex(v Value) (i int, ok bool) {
	i = int(v) - len(g.Nodes)
	return i, 0 <= i && i < g.parameters
}

// Op returns the opcode that computed a value; it is nop if no instruction did.
func (g *Graph) Op(v Value) classfile.Opcode {
	if !g.IsNode(v) {
		return 0
	}
	return g.Nodes[v].Op
}

// IsNode reports whether an instruction computed the value.
func (g *Graph) IsNode(v Value) bool { return 0 <= v && int(v) < len(g.Nodes) }

// Inputs returns the values that a merge chooses from, and nil for any other value.
func (g *Graph) Inputs(v Value) []Value {
	if !g.isMerge(v) {
		return nil
	}
	return g.merges[v-g.firstMerge()].inputs
}

// DefinedIn returns the innermost loop in which a value is made, or nil.
func (g *Graph) DefinedIn(v Value) *Loop {
	switch {
	case g.IsNode(v):
		return g.LoopOf(int(v))
	case g.isMerge(v):
		return g.blocks[g.merges[v-g.firstMerge()].block].loop
	}
	return nil
}

// Uncast returns the value under any casts.
func (g *Graph) Uncast(v Value) Value {
	for g.Op(v) == classfile.Checkcast {
		v = g.Operands(int(v))[0]
	}
	return v
}

// Sources returns what a value can be, seen through merges and casts.
func (g *Graph) Sources(v Value) []Value {
	if v = g.Uncast(v); !g.isMerge(v) {
		return []Value{v}
	}
	all := worklist{values: []Value{v}}
	for i := 0; i < len(all.values); i++ {
		for _, input := range g.Inputs(all.values[i]) {
			all.add(g.Uncast(input))
		}
	}
	return slices.DeleteFunc(all.values, g.isMerge)
}

// A worklist holds each value once. Nearly all stay short, and need no map.
type worklist struct {
	values []Value
	beyond map[Value]bool
}

const shortWorklist = 16

func (w *worklist) add(v Value) {
	if slices.Contains(w.values[:min(len(w.values), shortWorklist)], v) || w.beyond[v] {
		return
	}
	if len(w.values) == shortWorklist {
		w.beyond = map[Value]bool{}
	}
	if w.values = append(w.values, v); w.beyond != nil {
		w.beyond[v] = true
	}
}

// A Use is an operand of a node.
type Use struct{ Node, Operand int }

// lazyUsers lists for each value the nodes and merges that take it, in order.
type lazyUsers struct {
	once sync.Once
	// The users of v are all[starts[v]:starts[v+1]].
	starts []int32
	all    []Value
}

func (g *Graph) usersOf(v Value) []Value {
	if v < 0 {
		return nil
	}
	g.users.once.Do(g.findUsers)
	return g.users.all[g.users.starts[v]:g.users.starts[v+1]]
}

// findUsers is a counting sort.
func (g *Graph) findUsers() {
	starts := make([]int32, g.Values()+1)
	g.eachUseBackward(func(v, _ Value) { starts[v]++ })
	for v := range g.Values() {
		starts[v+1] += starts[v]
	}
	all := make([]Value, starts[g.Values()])
	g.eachUseBackward(func(v, user Value) { starts[v]--; all[starts[v]] = user })
	g.users.starts, g.users.all = starts, all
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
	uses, aliases := make([]Use, 0, len(g.usersOf(v))), worklist{values: []Value{v}}
	for i := 0; i < len(aliases.values); i++ {
		alias := aliases.values[i]
		for _, user := range g.usersOf(alias) {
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
	for _, user := range g.usersOf(v) {
		if g.Op(user) == classfile.Invokespecial && g.Operands(int(user))[0] == v && g.Pool.Ref(g.Nodes[user].Index).Name == "<init>" {
			return int(user), true
		}
	}
	return 0, false
}
