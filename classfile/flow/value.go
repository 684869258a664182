package flow

import (
	"cmp"
	"iter"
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
	all := g.closure(v, func(v Value, visit func(Value)) {
		for _, input := range g.Inputs(v) {
			visit(g.Uncast(input))
		}
	})
	return slices.DeleteFunc(all, g.isMerge)
}

// closure returns v and all that step leads to from it, each once.
func (g *Graph) closure(v Value, step func(from Value, visit func(Value))) []Value {
	found, seen := []Value{v}, map[Value]bool{v: true}
	for i := 0; i < len(found); i++ {
		step(found[i], func(next Value) {
			if !seen[next] {
				seen[next], found = true, append(found, next)
			}
		})
	}
	return found
}

// A Use is an operand of a node.
type Use struct{ Node, Operand int }

// lazyUsers pairs each value with the nodes and merges that take it, in order.
type lazyUsers struct {
	once  sync.Once
	pairs []usage
}

type usage struct{ value, user Value }

func (g *Graph) usersOf(v Value) iter.Seq[Value] {
	g.users.once.Do(g.findUsers)
	return func(yield func(Value) bool) {
		pairs := g.users.pairs
		i, _ := slices.BinarySearchFunc(pairs, v, func(u usage, v Value) int { return int(u.value - v) })
		for i < len(pairs) && pairs[i].value == v && yield(pairs[i].user) {
			i++
		}
	}
}

func (g *Graph) findUsers() {
	pairs := make([]usage, 0, len(g.operands))
	for user := range Value(g.Values()) {
		taken := g.Inputs(user)
		if kind := g.Op(user).Kind(); g.IsNode(user) && kind != classfile.Load && kind != classfile.Store {
			taken = g.Operands(int(user))
		}
		for _, v := range taken {
			if v >= 0 {
				pairs = append(pairs, usage{v, user})
			}
		}
	}
	slices.SortFunc(pairs, func(a, b usage) int { return int(cmp.Or(a.value-b.value, a.user-b.user)) })
	g.users.pairs = slices.Compact(pairs)
}

// Uses returns where a value can be an operand, seen through local variables,
// merges and casts, in the order of the code.
func (g *Graph) Uses(v Value) []Use {
	var uses []Use
	g.closure(v, func(v Value, visit func(Value)) {
		for user := range g.usersOf(v) {
			if g.isMerge(user) || g.Op(user) == classfile.Checkcast {
				visit(user)
				continue
			}
			for i, operand := range g.Operands(int(user)) {
				if operand == v {
					uses = append(uses, Use{int(user), i})
				}
			}
		}
	})
	slices.SortStableFunc(uses, func(a, b Use) int { return a.Node - b.Node })
	return uses
}

// Constructor returns the call that initialises the result of a new.
func (g *Graph) Constructor(v Value) (node int, ok bool) {
	if g.Op(v) != classfile.New {
		return 0, false
	}
	for user := range g.usersOf(v) {
		if g.Op(user) == classfile.Invokespecial && g.Operands(int(user))[0] == v && g.Pool.Ref(g.Nodes[user].Index).Name == "<init>" {
			return int(user), true
		}
	}
	return 0, false
}
