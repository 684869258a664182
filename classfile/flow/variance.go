package flow

import (
	"slices"

	"github.com/jvmadvise/jvmadvise/classfile"
)

// maxExpressionDepth bounds how far expressions are followed into their operands.
const maxExpressionDepth = 8

// Invariant reports whether a value is the same on every turn of a loop. A
// field counts if the loop's own code does not assign it; calls that the loop
// makes are taken to leave it alone.
func (g *Graph) Invariant(v Value, loop *Loop) bool { return g.invariant(v, loop, maxExpressionDepth) }

func (g *Graph) invariant(v Value, loop *Loop, depth int) bool {
	if !loop.Contains(g.DefinedIn(v)) {
		return v != Caught
	}
	switch op := g.Op(v); {
	case depth == 0:
		return false
	case op == classfile.Getfield || op == classfile.Getstatic:
		if g.assigns(loop, g.Pool.Ref(g.Nodes[v].Index)) {
			return false
		}
	case op == classfile.Checkcast || op == classfile.Arraylength:
	case op.Kind() != classfile.Constant && op.Kind() != classfile.Arithmetic:
		return false
	}
	return !slices.ContainsFunc(g.Operands(int(v)), func(operand Value) bool { return !g.invariant(operand, loop, depth-1) })
}

func (g *Graph) assigns(loop *Loop, field classfile.Ref) bool {
	for node := range g.Body(loop) {
		if n := g.Nodes[node]; (n.Op == classfile.Putfield || n.Op == classfile.Putstatic) && g.Pool.Ref(n.Index).Name == field.Name {
			return true
		}
	}
	return false
}

// Carried reports whether an operand of a node is computed from what the node
// gave on an earlier turn of a loop, through local variables: the s of s += x.
func (g *Graph) Carried(node int, operand Value) bool {
	return g.LoopOf(node) != nil && slices.Contains(g.Ingredients(operand), Value(node))
}

// Ingredients returns a value and all that it is computed from in this method.
// Those of a new object are the arguments of its constructor.
func (g *Graph) Ingredients(v Value) []Value {
	all := worklist{values: []Value{v}}
	for i := 0; i < len(all.values); i++ {
		made := all.values[i]
		from := g.Inputs(made)
		if constructor, ok := g.Constructor(made); ok {
			from = g.Operands(constructor)
		} else if g.IsNode(made) {
			from = g.Operands(int(made))
		}
		for _, ingredient := range from {
			all.add(ingredient)
		}
	}
	return all.values
}

// Same reports whether two values are one, or are reads of one field of one
// object. It does not look for an assignment between the reads.
func (g *Graph) Same(a, b Value) bool {
	for range maxExpressionDepth {
		a, b = g.Uncast(a), g.Uncast(b)
		op := g.Op(a)
		if a == b || op != g.Op(b) || op != classfile.Getfield && op != classfile.Getstatic || g.Nodes[a].Index != g.Nodes[b].Index {
			break
		}
		if op == classfile.Getstatic {
			return true
		}
		a, b = g.Operands(int(a))[0], g.Operands(int(b))[0]
	}
	return a == b
}

// Int returns the value of an int or long constant.
func (g *Graph) Int(v Value) (n int64, ok bool) {
	switch op := g.Op(v); {
	case op >= classfile.IconstM1 && op <= classfile.Lconst1, op == classfile.Bipush, op == classfile.Sipush:
		return int64(g.Instruction(int(v)).Value), true
	case op == classfile.Ldc:
		index := g.Nodes[v].Index
		return g.Pool.Int(index), g.Pool.Tag(index) == classfile.TagInteger || g.Pool.Tag(index) == classfile.TagLong
	}
	return 0, false
}

// Text returns the value of a string constant.
func (g *Graph) Text(v Value) (s string, ok bool) {
	if g.Op(v) != classfile.Ldc || g.Pool.Tag(g.Nodes[v].Index) != classfile.TagString {
		return "", false
	}
	return g.Pool.Text(g.Nodes[v].Index), true
}
