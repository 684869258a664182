// Package flow analyses one method: its basic blocks, its loops, and where each
// value comes from and goes to.
//
// Values are in static single assignment form, so loads, stores and stack
// shuffles vanish: an operand is the instruction that computed it, a parameter,
// a caught exception or a merge of these. Any instruction in a try range is
// taken to reach its handlers. The subroutines of class files before Java 6 are
// taken to change no local variable of their callers. A Graph never changes,
// and is safe for concurrent use.
package flow

import (
	"cmp"
	"slices"
	"sort"

	"github.com/jvmadvise/jvmadvise/classfile"
)

// A Graph is the control flow and data flow of one method. A program holds one
// for each of its methods, so the parts are small and mostly free of pointers.
type Graph struct {
	Pool *classfile.ConstantPool
	// Nodes are the instructions, in order. Their indexes name them.
	Nodes []Node
	// Loops has each loop before those inside it.
	Loops []*Loop

	*paths
	// operands has those of each node in turn.
	operands   []Value
	bytecode   classfile.Bytecode
	parameters int32
}

// A Node is the part of an instruction that analyses mostly ask for.
type Node struct {
	Op classfile.Opcode
	// endHigh and endLow say where its operands end. 65,535 instructions with
	// 255 operands each need 24 bits.
	endHigh   uint8
	endLow    uint16
	PC, Index uint16
}

func (n *Node) operandsEnd() int       { return int(n.endHigh)<<16 | int(n.endLow) }
func (n *Node) setOperandsEnd(end int) { n.endHigh, n.endLow = uint8(end>>16), uint16(end) }

// paths is the control flow of a method. Those without branches share it.
type paths struct {
	blocks []block
	// edges has the successors of each block in turn.
	edges  []blockID
	merges []merge
	// end is the last block that every return passes; noBlock if none returns.
	end         blockID
	hasDeadCode bool
}

// A blockID is an index into blocks, of which there are at most 65,535.
type blockID uint16

const noBlock = ^blockID(0)

// A block is a run of nodes that is entered only at the first.
type block struct {
	// From firstEdge on come its normal successors, and then its handlers.
	firstEdge        int32
	normal, handlers uint16
	first            uint16
	// rank is the position in a preorder walk of the dominator tree, from 1; 0
	// if unreachable. The blocks that this one dominates have the next ranks.
	rank, dominated uint16
	dominator       blockID
	// loop is the position in Loops of the innermost one, from 1; 0 outside loops.
	loop uint16
	// joins is set if several edges lead here, and locked in a synchronized block.
	joins, throws, ordinary, locked bool
}

// Instruction decodes a node in full.
func (g *Graph) Instruction(node int) classfile.Instruction {
	return g.Pool.Instruction(g.bytecode, g.Nodes[node].PC)
}

// NodeAt returns the node at a bytecode index.
func (g *Graph) NodeAt(pc int) (node int, ok bool) {
	return slices.BinarySearchFunc(g.Nodes, pc, func(n Node, pc int) int { return cmp.Compare(int(n.PC), pc) })
}

func (p *paths) blockOf(node int) blockID {
	return blockID(sort.Search(len(p.blocks)-1, func(i int) bool { return int(p.blocks[i+1].first) > node }))
}

func (p *paths) blockCount() blockID { return blockID(len(p.blocks)) }
func (p *paths) first(b blockID) int { return int(p.blocks[b].first) }

func (g *Graph) last(b blockID) int {
	if b+1 == g.blockCount() {
		return len(g.Nodes) - 1
	}
	return g.first(b+1) - 1
}

// successors returns what next does, and then the handlers.
func (p *paths) successors(b blockID) []blockID {
	blk := &p.blocks[b]
	return p.edges[blk.firstEdge:][:int(blk.normal)+int(blk.handlers)]
}

// next returns the blocks that can follow one without an exception.
func (p *paths) next(b blockID) []blockID { return p.successors(b)[:p.blocks[b].normal] }

// Reachable reports whether any path leads to a node. One that none leads to
// has no operands.
func (g *Graph) Reachable(node int) bool { return !g.hasDeadCode || g.reaches(node) }

func (p *paths) reaches(node int) bool { return p.blocks[p.blockOf(node)].rank != 0 }

// Throws reports whether every path from a node ends in athrow.
func (g *Graph) Throws(node int) bool { return g.blocks[g.blockOf(node)].throws }

// InHandler reports whether a node runs only after an exception was caught.
func (g *Graph) InHandler(node int) bool { return !g.blocks[g.blockOf(node)].ordinary }

// HoldsMonitor reports whether a node is in a synchronized block.
func (g *Graph) HoldsMonitor(node int) bool { return g.blocks[g.blockOf(node)].locked }
