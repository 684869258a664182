package flow

import (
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
				old := b.blocks[next].dominator
				b.blocks[next].dominator = b.commonDominator(old, i)
				changed = changed || len(b.Loops) > 0 && old != noBlock && old != b.blocks[next].dominator
			}
		}
	}
	b.numberDominatorTree()
}

// commonDominator takes noBlock for x.
func (b *builder) commonDominator(x, y blockID) blockID {
	for x != y && x != noBlock {
		if b.search[x].position < b.search[y].position {
			x, y = y, x
		}
		x = b.blocks[x].dominator
	}
	return y
}

// numberDominatorTree needs no search, as a block comes after its dominator in order.
func (b *builder) numberDominatorTree() {
	for _, i := range slices.Backward(b.order[1:]) {
		blk := &b.blocks[i]
		parent := &b.blocks[blk.dominator]
		blk.rank = parent.dominated + 1 // counted from the parent's, for now
		parent.dominated += blk.dominated + 1
	}
	b.blocks[0].rank = 1
	for _, i := range b.order[1:] {
		b.blocks[i].rank += b.blocks[b.blocks[i].dominator].rank
	}
}

// findEnds finds the last block that every return passes, and every turn of each loop.
func (b *builder) findEnds() {
	b.end = noBlock
	for _, i := range b.order {
		if !b.blocks[i].ordinary {
			continue
		}
		if op := b.Nodes[b.last(i)].Op; op >= classfile.Ireturn && op <= classfile.Return {
			b.end = b.meet(b.end, i)
		}
		for _, next := range b.successors(i) {
			if loop := b.loopAround(next); b.search[next].revisited && loop.Contains(b.loopAround(i)) {
				loop.end = b.meet(loop.end, i)
			}
		}
	}
}

// meet is commonDominator, in few steps when x is an earlier result.
func (p *paths) meet(x, y blockID) blockID {
	if x == noBlock {
		return y
	}
	for !p.dominates(x, y) {
		x = p.blocks[x].dominator
	}
	return x
}

// dominates holds for every x if y is noBlock.
func (p *paths) dominates(x, y blockID) bool {
	if y == noBlock {
		return true
	}
	above, below := &p.blocks[x], &p.blocks[y]
	return above.rank != 0 && above.rank <= below.rank && below.rank-above.rank <= above.dominated
}

// Dominates reports whether every path to node b passes node a.
func (g *Graph) Dominates(a, b int) bool {
	x, y := g.blockOf(a), g.blockOf(b)
	if x == y {
		return a <= b
	}
	return g.dominates(x, y)
}

// Always reports whether a node runs on every full turn of the innermost loop
// around it, or outside loops, on every call that returns.
func (g *Graph) Always(node int) bool {
	end := g.end
	if loop := g.LoopOf(node); loop != nil {
		end = loop.end
	}
	return g.dominates(g.blockOf(node), end)
}

// Unavoidable reports whether the method cannot return without passing a node,
// or the start of the outermost loop around it.
func (g *Graph) Unavoidable(node int) bool {
	for loop := g.LoopOf(node); loop != nil; loop = loop.Parent {
		node = loop.Header
	}
	return g.dominates(g.blockOf(node), g.end)
}
