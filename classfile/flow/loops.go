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

	// end is the last block that every turn passes; noBlock if only exceptions lead back.
	end blockID
}

// LoopOf returns the innermost loop around a node, or nil.
func (g *Graph) LoopOf(node int) *Loop {
	if len(g.Loops) == 0 {
		return nil
	}
	return g.loopAround(g.blockOf(node))
}

func (g *Graph) loopAround(b blockID) *Loop {
	if position := g.blocks[b].loop; position > 0 {
		return g.Loops[position-1]
	}
	return nil
}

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
		for b := range g.blockCount() {
			if loop.Contains(g.loopAround(b)) {
				for node, last := g.first(b), g.last(b); node <= last; node++ {
					if !yield(node) {
						return
					}
				}
			}
		}
	}
}

// Leaves reports whether a node is a branch or switch that can leave the loop.
func (g *Graph) Leaves(node int, loop *Loop) bool {
	b := g.blockOf(node)
	return g.last(b) == node && slices.ContainsFunc(g.next(b), func(next blockID) bool { return !loop.Contains(g.loopAround(next)) })
}

// searchState is what the depth-first search knows of a block.
type searchState struct {
	// entered is set once an edge leads here, and revisited if one goes back to here.
	seen, entered, revisited bool
	// depth is the position on the current path, from 1; 0 when off it.
	depth int32
	// header is that of the innermost loop around the block, other than itself.
	header blockID
	// position is that in reverse postorder.
	position uint16
}

// findLoops orders the blocks and nests the loops in one search, after Wei, Mao,
// Zou and Chen, "A New Algorithm for Identifying Loops in Decompilation" (2007).
// Unlike a search for natural loops it finds irreducible ones too.
func (b *builder) findLoops() {
	b.search, b.order = reset(b.search, len(b.blocks)), b.order[:0]
	b.visit(0, 1)
	slices.Reverse(b.order)
	b.hasDeadCode = len(b.order) < len(b.blocks)
	for position, i := range b.order {
		blk := &b.blocks[i]
		b.search[i].position = uint16(position)
		if header := b.search[i].header; header != noBlock {
			blk.loop = b.blocks[header].loop
		}
		if b.search[i].revisited {
			b.Loops = append(b.Loops, &Loop{Parent: b.loopAround(i), Header: b.first(i), Depth: b.LoopDepth(b.first(i)) + 1, end: noBlock})
			blk.loop = uint16(len(b.Loops))
		}
	}
}

func (b *builder) visit(i blockID, depth int32) {
	b.search[i].seen, b.search[i].depth, b.search[i].header = true, depth, noBlock
	for _, next := range b.successors(i) {
		b.blocks[next].joins, b.search[next].entered = b.search[next].entered, true
		header := next
		switch {
		case !b.search[next].seen:
			b.visit(next, depth+1)
			header = b.search[next].header
		case b.search[next].depth > 0:
			b.search[next].revisited = true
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
func (b *builder) weave(i, header blockID) {
	for header != noBlock && i != header {
		state := &b.search[i]
		if state.header == noBlock || b.search[state.header].depth < b.search[header].depth {
			state.header, header = header, state.header
		}
		i = state.header
	}
}
