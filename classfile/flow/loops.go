package flow

import (
	"iter"
	"slices"
)

// A Loop is a cycle of blocks. Cycles that share their first block are one loop.
type Loop struct {
	Parent *Loop
	// Header is the first node of a turn. In a loop with several entries, as
	// Kotlin's suspend functions have, it is one of them.
	Header int
	// Depth is 1 for an outermost loop.
	Depth int
}

// LoopOf returns the innermost loop around a node, or nil.
func (g *Graph) LoopOf(node int) *Loop { return g.blockOf(node).loop }

// LoopDepth counts the loops around a node.
func (g *Graph) LoopDepth(node int) int {
	if loop := g.LoopOf(node); loop != nil {
		return loop.Depth
	}
	return 0
}

// Contains reports whether inner is this loop or lies in it.
func (l *Loop) Contains(inner *Loop) bool {
	for inner != nil && inner != l {
		inner = inner.Parent
	}
	return inner != nil
}

// Body yields the nodes of a loop, with those of the loops inside it.
func (g *Graph) Body(loop *Loop) iter.Seq[int] {
	return func(yield func(int) bool) {
		for i := range g.blocks {
			if blk := &g.blocks[i]; loop.Contains(blk.loop) {
				for node := blk.first; node < blk.end; node++ {
					if !yield(int(node)) {
						return
					}
				}
			}
		}
	}
}

// Leaves reports whether a node is a branch or switch that can leave the loop.
func (g *Graph) Leaves(node int, loop *Loop) bool {
	blk := g.blockOf(node)
	return int(blk.end) == node+1 &&
		slices.ContainsFunc(blk.next[:blk.normal], func(next int32) bool { return !loop.Contains(g.blocks[next].loop) })
}

const noBlock = -1

// searchState is what the depth-first search knows of a block.
type searchState struct {
	seen bool
	// depth is the position on the current path, from 1; 0 when off it.
	depth int32
	// header is that of the innermost loop around the block, other than itself.
	header int32
}

// findLoops orders the blocks and nests the loops in one search, after Wei, Mao,
// Zou and Chen, "A New Algorithm for Identifying Loops in Decompilation" (2007).
// Unlike a search for natural loops it finds irreducible ones too.
func (b *builder) findLoops() {
	b.search, b.order = reset(b.search, len(b.blocks)), b.order[:0]
	b.visit(0, 1)
	slices.Reverse(b.order)
	for position, i := range b.order {
		blk := &b.blocks[i]
		blk.order = int32(position + 1)
		if header := b.search[i].header; header != noBlock {
			blk.loop = b.blocks[header].loop
		}
		if blk.revisited {
			blk.loop = &Loop{Parent: blk.loop, Header: int(blk.first), Depth: b.LoopDepth(int(blk.first)) + 1}
			b.Loops = append(b.Loops, blk.loop)
		}
	}
}

func (b *builder) visit(i, depth int32) {
	b.search[i] = searchState{true, depth, noBlock}
	for _, next := range b.blocks[i].next {
		b.blocks[next].predecessors++
		header := next
		switch {
		case !b.search[next].seen:
			b.visit(next, depth+1)
			header = b.search[next].header
		case b.search[next].depth > 0:
			b.blocks[next].revisited = true
		default:
			for header != noBlock && b.search[header].depth == 0 {
				header = b.search[header].header
			}
		}
		b.weave(i, header)
	}
	b.search[i].depth = 0
	b.order = append(b.order, i)
}

// weave puts header into the chain of headers around block i, innermost first.
func (b *builder) weave(i, header int32) {
	for header != noBlock && i != header {
		state := &b.search[i]
		if state.header == noBlock || b.search[state.header].depth < b.search[header].depth {
			state.header, header = header, state.header
		}
		i = state.header
	}
}
