package flow

import (
	"fmt"
	"slices"

	"github.com/jvmadvise/jvmadvise/classfile"
)

func (b *builder) fail(node int, problem string) {
	if b.err == nil {
		b.err = fmt.Errorf("bytecode index %d: %s", b.Nodes[node].PC, problem)
	}
}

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
	switch in := b.Nodes[node].Instruction(); in.Op.Kind() {
	case classfile.Switch:
		for _, arm := range b.code.Cases(in) {
			visit(b.target(node, arm.Target))
		}
		fallthrough
	case classfile.Branch, classfile.Jump:
		visit(b.target(node, in.Value))
	}
}

func (b *builder) findBlocks() {
	b.leaders = reset(b.leaders, len(b.Nodes)+1)
	lead := func(node int) { b.leaders[node] = true }
	for i := range b.Nodes {
		switch b.Nodes[i].Op.Kind() {
		case classfile.Branch, classfile.Jump, classfile.Switch, classfile.Exit:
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
	count := 0
	for i := range b.Nodes {
		b.Nodes[i].block = uint16(count)
		if b.leaders[i+1] || i+1 == len(b.Nodes) {
			count++
		}
	}
	b.blocks = make([]block, count)
	for i := range b.Nodes {
		blk := b.blockOf(i)
		if blk.end == 0 {
			blk.first = int32(i)
		}
		blk.end = int32(i + 1)
	}
	b.connect()
}

func (b *builder) connect() {
	work, slots := 0, b.code.MaxLocals+b.code.MaxStack
	for i := range b.blocks {
		blk := &b.blocks[i]
		link := func(node int) { blk.next = append(blk.next, int32(b.Nodes[node].block)) }
		last := int(blk.end) - 1
		b.jumps(last, link)
		if kind := b.Nodes[last].Op.Kind(); kind != classfile.Jump && kind != classfile.Switch && kind != classfile.Exit && last+1 < len(b.Nodes) {
			link(last + 1)
		}
		slices.Sort(blk.next)
		blk.next = slices.Compact(blk.next)
		blk.normal = int32(len(blk.next))
		for _, h := range b.code.Handlers {
			if catches(h, b.Nodes[blk.first].PC) {
				link(b.target(0, int32(h.Target)))
			}
		}
		if work += len(b.code.Handlers) + len(blk.next)*(slots+edgeCost); work > maxWork {
			b.err = errTooComplex
			return
		}
	}
}

// edgeCost is the work that an edge makes apart from its frame.
const edgeCost = 16

// catches leaves out the handler's own code: compilers protect the start of a
// finally block or a monitor's release with itself, which is no loop.
func catches(h classfile.Handler, pc uint16) bool {
	return h.Start <= pc && pc < h.End && (h.Target < h.Start || pc < h.Target)
}

// markPaths finds the blocks that run without an exception, and those that end in one.
func (b *builder) markPaths() {
	b.markOrdinary(0)
	for _, i := range slices.Backward(b.order) {
		blk := &b.blocks[i]
		blk.throws = b.Nodes[blk.end-1].Op == classfile.Athrow || blk.normal > 0 &&
			!slices.ContainsFunc(blk.next[:blk.normal], func(next int32) bool { return !b.blocks[next].throws })
	}
}

func (b *builder) markOrdinary(i int32) {
	if blk := &b.blocks[i]; !blk.ordinary {
		blk.ordinary = true
		for _, next := range blk.next[:blk.normal] {
			b.markOrdinary(next)
		}
	}
}
