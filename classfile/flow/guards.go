package flow

import (
	"iter"
	"slices"

	"github.com/jvmadvise/jvmadvise/classfile"
)

// findDominators iterates as in Cooper, Harvey and Kennedy, "A Simple, Fast
// Dominance Algorithm" (2001).
func (b *builder) findDominators() {
	for _, i := range b.order[1:] {
		b.blocks[i].dominator = noBlock
	}
	for changed := len(b.order) > 1; changed; {
		changed = false
		for _, i := range b.order {
			for _, next := range b.successors(i) {
				if old := b.blocks[next].dominator; old == noBlock {
					b.blocks[next].dominator = i
				} else if common := b.commonDominator(old, i); common != old {
					b.blocks[next].dominator, changed = common, len(b.Loops) > 0
				}
			}
		}
	}
}

func (g *Graph) commonDominator(a, b blockID) blockID {
	for a != b {
		if g.blocks[a].order < g.blocks[b].order {
			a, b = b, a
		}
		a = g.blocks[a].dominator
	}
	return a
}

// Dominates reports whether every path to node b passes node a.
func (g *Graph) Dominates(a, b int) bool {
	first, second := g.blockOf(a), g.blockOf(b)
	if first == second {
		return a <= b
	}
	return g.Reachable(a) && g.Reachable(b) && g.commonDominator(first, second) == first
}

// A Guard is a branch that must go one way for a node to run.
type Guard struct {
	Node int
	// Taken is set if it must jump, and not fall through.
	Taken bool
}

// Guards yields the branches that decide whether a node runs, nearest first.
func (g *Graph) Guards(node int) iter.Seq[Guard] {
	return func(yield func(Guard) bool) {
		for b := g.blockOf(node); g.blocks[b].order > 1; b = g.blocks[b].dominator {
			before := g.blocks[b].dominator
			branch, ways := g.last(before), g.next(before)
			if op := g.Nodes[branch].Op; g.blocks[b].joins || op.Kind() != classfile.Branch || op == classfile.Jsr || len(ways) != 2 {
				continue
			}
			if slices.Contains(ways, b) && !yield(Guard{branch, b != before+1}) {
				return
			}
		}
	}
}

// Tests returns the value that a guard compares with false, zero or null, and
// whether it must be that for the guarded node to run.
func (g *Graph) Tests(guard Guard) (v Value, zero, ok bool) {
	switch g.Nodes[guard.Node].Op {
	case classfile.Ifeq, classfile.Ifnull:
		return g.Operands(guard.Node)[0], guard.Taken, true
	case classfile.Ifne, classfile.Ifnonnull:
		return g.Operands(guard.Node)[0], !guard.Taken, true
	}
	return None, false, false
}

// Unavoidable reports whether the method cannot return without passing a node,
// or the start of the outermost loop around it.
func (g *Graph) Unavoidable(node int) bool {
	for loop := g.LoopOf(node); loop != nil; loop = loop.Parent {
		node = loop.Header
	}
	for i := range g.blockCount() {
		last := g.last(i)
		if op := g.Nodes[last].Op; op >= classfile.Ireturn && op <= classfile.Return && g.blocks[i].ordinary && !g.Dominates(node, last) {
			return false
		}
	}
	return true
}
