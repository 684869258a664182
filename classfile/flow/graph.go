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
	"errors"
	"slices"
	"sync"

	"github.com/jvmadvise/jvmadvise/classfile"
)

// maxWork bounds the edges of a method times the slots of its frame, which is
// what merging frames costs.
const maxWork = 1 << 26

var errTooComplex = errors.New("the method has too many branches and variables to analyse")

// A Graph is the control flow and data flow of one method.
type Graph struct {
	Pool *classfile.ConstantPool
	// Nodes are the instructions, in order. Their indexes name them.
	Nodes []Node
	// Loops has each loop before those inside it.
	Loops []*Loop

	blocks     []block
	operands   []Value
	merges     []merge
	parameters int
	users      lazyUsers
	// locked lists the nodes in synchronized blocks, in order.
	locked []uint16
}

// A Node is an instruction in its graph. Nodes are a quarter of a program's
// memory, so it repeats the fields of an Instruction to use their padding.
type Node struct {
	Op           classfile.Opcode
	operandCount uint8
	PC, Index    uint16
	block        uint16
	Value        int32
	firstOperand int32
}

// Instruction returns the instruction as it was decoded.
func (n Node) Instruction() classfile.Instruction {
	return classfile.Instruction{Op: n.Op, PC: n.PC, Index: n.Index, Value: n.Value}
}

// A block is a run of nodes that is entered only at the first.
type block struct {
	first, end int32
	// next holds the successors, of which the first normal are not handlers.
	next         []int32
	normal       int32
	predecessors int32
	// order is the position in reverse postorder, from 1; 0 if unreachable.
	order     int32
	dominator int32
	loop      *Loop
	// revisited is set on the target of an edge that goes back in that order.
	revisited, throws, ordinary bool
}

// Build analyses the code of a method. It fails for code that a JVM's verifier
// would refuse for its branches or its use of the stack.
func Build(pool *classfile.ConstantPool, method *classfile.Member, code *classfile.Code) (*Graph, error) {
	b := builders.Get().(*builder)
	defer builders.Put(b)
	b.Graph, b.code, b.err = &Graph{Pool: pool}, code, nil
	b.instructions = code.AppendInstructions(b.instructions[:0])
	b.Nodes = make([]Node, len(b.instructions))
	for i, in := range b.instructions {
		b.Nodes[i] = Node{Op: in.Op, PC: in.PC, Index: in.Index, Value: in.Value}
	}
	if b.findBlocks(); b.err == nil {
		b.findLoops()
		b.findDominators()
		b.markPaths()
		b.traceValues(method)
	}
	if b.err != nil {
		return nil, b.err
	}
	return b.Graph, nil
}

// A builder holds scratch space, reused because most methods are tiny.
type builder struct {
	*Graph
	code         *classfile.Code
	err          error
	instructions []classfile.Instruction
	leaders      []bool
	order        []int32 // the reachable blocks in reverse postorder
	search       []searchState
	tracer
}

var builders = sync.Pool{New: func() any { return new(builder) }}

// reset returns s as n zero values.
func reset[T any](s []T, n int) []T {
	s = slices.Grow(s[:0], n)[:n]
	clear(s)
	return s
}

// NodeAt returns the node at a bytecode index.
func (g *Graph) NodeAt(pc int) (node int, ok bool) {
	return slices.BinarySearchFunc(g.Nodes, pc, func(n Node, pc int) int { return cmp.Compare(int(n.PC), pc) })
}

func (g *Graph) blockOf(node int) *block { return &g.blocks[g.Nodes[node].block] }

// Reachable reports whether any path leads to a node. One that none leads to
// has no operands.
func (g *Graph) Reachable(node int) bool { return g.blockOf(node).order != 0 }

// Throws reports whether every path from a node ends in athrow.
func (g *Graph) Throws(node int) bool { return g.blockOf(node).throws }

// InHandler reports whether a node runs only after an exception was caught.
func (g *Graph) InHandler(node int) bool { return !g.blockOf(node).ordinary }

// HoldsMonitor reports whether a node is in a synchronized block.
func (g *Graph) HoldsMonitor(node int) bool {
	_, found := slices.BinarySearch(g.locked, uint16(node))
	return found
}
