package flow

import (
	"slices"

	"github.com/jvmadvise/jvmadvise/classfile"
)

// A Counter is a variable to which each turn of a loop adds a constant.
type Counter struct {
	Loop *Loop
	// Start is its first value, or None if that depends on the path into the loop.
	Start Value
	Step  int64
	Long  bool
}

// CounterOf returns the counter that a value is, before or after a turn's step.
func (g *Graph) CounterOf(v Value) (Counter, bool) {
	if base, _, ok := g.offset(v); ok {
		v = base
	}
	loop := g.DefinedIn(v)
	if !g.isMerge(v) || loop == nil || g.merges[v-g.firstMerge()].block != g.blockOf(loop.Header) {
		return Counter{}, false
	}
	counter := Counter{Loop: loop, Start: None}
	var starts []Value
	for _, input := range g.Inputs(v) {
		if !loop.Contains(g.DefinedIn(input)) {
			starts = append(starts, input)
			continue
		}
		base, step, ok := g.offset(input)
		if !ok || base != v || counter.Step != 0 && step != counter.Step {
			return Counter{}, false
		}
		counter.Step, counter.Long = step, g.Op(input) == classfile.Ladd || g.Op(input) == classfile.Lsub
	}
	if len(starts) == 1 {
		counter.Start = starts[0]
	}
	return counter, counter.Step != 0
}

// offset splits a value into another and a constant that is added to it.
func (g *Graph) offset(v Value) (base Value, by int64, ok bool) {
	switch op := g.Op(v); op {
	case classfile.Iinc:
		return g.Operands(int(v))[0], int64(g.Instruction(int(v)).Value), true
	case classfile.Iadd, classfile.Ladd, classfile.Isub, classfile.Lsub:
		operands := g.Operands(int(v))
		if by, ok = g.Int(operands[1]); op == classfile.Isub || op == classfile.Lsub {
			by = -by
		}
		return operands[0], by, ok
	}
	return None, 0, false
}

// Exits returns the branches and switches that can end a loop, without those of the loops inside it.
func (g *Graph) Exits(loop *Loop) (nodes []int) {
	for b := range g.blockCount() {
		last := g.last(b)
		if kind := g.Nodes[last].Op.Kind(); g.loopAround(b) == loop && (kind == classfile.Branch || kind == classfile.Switch) && g.Leaves(last, loop) {
			nodes = append(nodes, last)
		}
	}
	return nodes
}

// Compared returns the values that a branch compares: one, if the other is zero or null.
func (g *Graph) Compared(branch int) []Value {
	operands := g.Operands(branch)
	if len(operands) == 1 && g.Op(operands[0]) == classfile.Lcmp {
		return g.Operands(int(operands[0]))
	}
	return operands
}

// Counted returns the counter that ends a loop, and its limit, which is None for zero.
func (g *Graph) Counted(loop *Loop) (counter Counter, limit Value, ok bool) {
	for _, exit := range g.Exits(loop) {
		compared := slices.Concat(g.Compared(exit), []Value{None, None})[:2]
		for i, v := range compared {
			if counter, ok := g.CounterOf(v); ok && counter.Loop == loop {
				return counter, compared[1-i], true
			}
		}
	}
	return Counter{}, None, false
}
