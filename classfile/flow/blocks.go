package flow

import (
	"fmt"
	"slices"

	"github.com/jvmadvise/jvmadvise/classfile"
)

// target returns the node at a bytecode index that another node refers to.
func (b *builder) target(from int, pc int32) int {
	node, ok := b.NodeAt(int(pc))
	if !ok {
		b.fail(from, fmt.Sprintf("no instruction starts at the target %d", pc))
		return 0
	}
	return node
}

// jumps visits the targets of a node, without the node that follows it.
func (b *builder) jumps(node int, visit func(target int)) {
	switch in := b.instructions[node]; in.Op.Kind() {
	case classfile.Switch:
		for _, arm := range b.code.Cases(in) {
			visit(b.target(node, arm.Target))
		}
		fallthrough
	case classfile.Branch, classfile.Jump:
		visit(b.target(node, in.Value))
	}
}

// fallsThrough reports whether the next instruction can run after this one.
func fallsThrough(op classfile.Opcode) bool {
	kind := op.Kind()
	return kind != classfile.Jump && kind != classfile.Switch && kind != classfile.Exit
}

// endsBlock holds for the monitor instructions too, so that a block is locked as a whole.
func endsBlock(op classfile.Opcode) bool {
	return !fallsThrough(op) || op.Kind() == classfile.Branch || op == classfile.Monitorenter || op == classfile.Monitorexit
}

func (b *builder) findBlocks() {
	b.leaders = reset(b.leaders, len(b.Nodes)+1)
	lead := func(node int) { b.leaders[node] = true }
	lead(0)
	for i, n := range b.Nodes {
		if endsBlock(n.Op) {
			lead(i + 1)
			b.jumps(i, lead)
		}
	}
	for _, h := range b.code.Handlers {
		end, _ := b.NodeAt(int(h.End))
		lead(end)
		lead(b.target(0, int32(h.Start)))
		lead(b.target(0, int32(h.Target)))
	}
	for node, leads := range b.leaders[:len(b.Nodes)] {
		if leads {
			b.blocks = append(b.blocks, block{first: uint16(node)})
		}
	}
	slots := b.code.MaxLocals + b.code.MaxStack
	for i := range b.blockCount() {
		if b.connect(i); !b.spend(len(b.code.Handlers) + len(b.successors(i))*(slots+edgeCost)) {
			return
		}
	}
}

func (b *builder) connect(i blockID) {
	start, last := len(b.edges), b.last(i)
	link := func(node int) { b.edges = append(b.edges, b.blockOf(node)) }
	b.jumps(last, link)
	if fallsThrough(b.Nodes[last].Op) && last+1 < len(b.Nodes) {
		b.edges = append(b.edges, i+1)
	}
	slices.Sort(b.edges[start:])
	normal := len(slices.Compact(b.edges[start:]))
	b.edges = b.edges[:start+normal]
	for _, h := range b.code.Handlers {
		if catches(h, b.Nodes[b.first(i)].PC) {
			link(b.target(0, int32(h.Target)))
		}
	}
	blk := &b.blocks[i]
	blk.firstEdge, blk.normal, blk.handlers = int32(start), uint16(normal), uint16(len(b.edges)-start-normal)
}

// catches leaves out the handler's own code: compilers protect the start of a
// finally block or a monitor's release with itself, which is no loop.
func catches(h classfile.Handler, pc uint16) bool {
	return h.Start <= pc && pc < h.End && (h.Target < h.Start || pc < h.Target)
}

// markPaths finds the blocks that run without an exception, and those that end in one.
func (b *builder) markPaths() {
	b.markOrdinary(0)
	returns := func(i blockID) bool { return !b.blocks[i].throws }
	for _, i := range slices.Backward(b.order) {
		next := b.next(i)
		b.blocks[i].throws = b.Nodes[b.last(i)].Op == classfile.Athrow || len(next) > 0 && !slices.ContainsFunc(next, returns)
	}
}

func (b *builder) markOrdinary(i blockID) {
	if blk := &b.blocks[i]; !blk.ordinary {
		blk.ordinary = true
		for _, next := range b.next(i) {
			b.markOrdinary(next)
		}
	}
}
