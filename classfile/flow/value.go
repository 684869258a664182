package flow

import (
	"slices"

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

func (g *Graph) firstMerge() Value    { return g.Parameter(g.Parameters()) }
func (g *Graph) isMerge(v Value) bool { return v >= g.firstMerge() }

// Operands returns what a node takes: a call's receiver and then its
// arguments, a putfield's object and then its value. A load has what it loads.
func (g *Graph) Operands(node int) []Value {
	start, end := 0, g.Nodes[node].operandsEnd()
	if node > 0 {
		start = g.Nodes[node-1].operandsEnd()
	}
	return g.operands[start:end:end]
}

// Parameters counts the parameters, with the receiver of an instance method.
func (g *Graph) Parameters() int { return int(g.parameters) }

// Parameter returns the value of a parameter. An instance method's first is this.
func (g *Graph) Parameter(i int) Value { return Value(len(g.Nodes) + i) }

// ParameterIndex is the inverse of Parameter.
func (g *Graph) ParameterIndex(v Value) (i int, ok bool) {
	i = int(v) - len(g.Nodes)
	return i, 0 <= i && i < g.Parameters()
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
		return g.loopAround(g.merges[v-g.firstMerge()].block)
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
