package flow

import (
	"iter"
	"slices"

	"github.com/jvmadvise/jvmadvise/classfile"
)

// A Guard is a branch that must go one way for a node to run.
type Guard struct {
	Node int
	// Taken is set if it must jump, and not fall through.
	Taken bool
}

// Guards yields the branches that decide whether a node runs, nearest first.
func (g *Graph) Guards(node int) iter.Seq[Guard] {
	return func(yield func(Guard) bool) {
		for b := g.blockOf(node); g.blocks[b].rank > 1; b = g.blocks[b].dominator {
			if guard, ok := g.guardOf(b); ok && !yield(guard) {
				return
			}
		}
	}
}

// AllGuards yields each guard of the method with the first node that it guards.
// That node dominates all the others.
func (g *Graph) AllGuards(yield func(guard Guard, first int) bool) {
	for b := range g.blockCount() {
		if guard, ok := g.guardOf(b); ok && !yield(guard, g.first(b)) {
			return
		}
	}
}

// guardOf returns the branch that is the only way into a block.
func (g *Graph) guardOf(b blockID) (Guard, bool) {
	if g.blocks[b].rank <= 1 || g.blocks[b].joins {
		return Guard{}, false
	}
	before := g.blocks[b].dominator
	branch, ways := g.last(before), g.next(before)
	op := g.Nodes[branch].Op
	return Guard{branch, b != before+1}, op.Kind() == classfile.Branch && op != classfile.Jsr && len(ways) == 2 && slices.Contains(ways, b)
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
