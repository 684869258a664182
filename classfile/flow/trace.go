package flow

import (
	"slices"

	"github.com/jvmadvise/jvmadvise/classfile"
)

// A frame holds the local variables and then the operand stack. The second
// slot of a long or a double holds None.
type frame struct {
	slots    []Value
	monitors uint8
}

// A tracer runs each block once, in reverse postorder, on values in place of
// data. A loop header gets a merge for every slot that may change, and those
// that turn out needless are removed at the end.
type tracer struct {
	frame
	node    int
	entries []frame
	arena   []Value
	caught  []Value
	written []bool
	// consumed has the operands in the order that the nodes ran, and taken says where.
	consumed []Value
	taken    []span
	pending  []merge
	renamed  []Value
}

type span struct{ start, end int32 }

func (b *builder) traceValues(method *classfile.Member) {
	b.entries, b.arena = reset(b.entries, len(b.blocks)), b.arena[:0]
	b.consumed, b.pending, b.node = b.consumed[:0], b.pending[:0], 0
	b.taken = reset(b.taken, len(b.Nodes))
	b.enterMethod(method)
	b.flowTo(0, b.slots)
	for _, i := range b.order {
		if b.err != nil {
			return
		}
		b.run(i)
	}
	b.keepNeededMerges()
	b.operands = make([]Value, 0, len(b.consumed))
	for node, taken := range b.taken {
		b.operands = append(b.operands, b.consumed[taken.start:taken.end]...)
		b.Nodes[node].setOperandsEnd(len(b.operands))
	}
}

func (b *builder) enterMethod(method *classfile.Member) {
	b.frame = frame{slots: b.slots[:0]}
	parameter := func(slots int) {
		b.push(b.Parameter(b.Parameters()), slots)
		b.parameters++
	}
	if !method.Access.Has(classfile.Static) {
		parameter(1)
	}
	for descriptor := range classfile.Parameters(method.Descriptor) {
		parameter(classfile.Slots(descriptor))
	}
	if len(b.slots) > b.code.MaxLocals {
		b.fail(0, "the parameters do not fit the local variables")
	}
	for len(b.slots) < b.code.MaxLocals {
		b.slots = append(b.slots, None)
	}
	if len(b.Loops) > 0 {
		b.written = reset(b.written, len(b.slots))
		for _, n := range b.Nodes {
			if assignsLocal(n.Op) && int(n.Index) < len(b.written) {
				b.written[n.Index] = true
			}
		}
	}
}

func (b *builder) run(i blockID) {
	entry, last := b.entries[i], b.last(i)
	b.frame = frame{append(b.slots[:0], entry.slots...), entry.monitors}
	b.node, b.blocks[i].locked = b.first(i), entry.monitors > 0
	handlers := b.successors(i)[b.blocks[i].normal:]
	b.flowToHandlers(handlers)
	for ; b.node <= last && b.err == nil; b.node++ {
		in, start := b.instructions[b.node], len(b.consumed)
		b.execute(in)
		b.taken[b.node] = span{int32(start), int32(len(b.consumed))}
		if len(b.slots) > b.code.MaxLocals+b.code.MaxStack {
			b.fail(b.node, "the stack overflows")
		}
		if len(handlers) > 0 && assignsLocal(in.Op) {
			b.flowToHandlers(handlers)
		}
	}
	b.node--
	for _, next := range b.next(i) {
		if b.err != nil {
			return
		}
		if in := b.instructions[b.node]; in.Op == classfile.Jsr && in.Value == int32(b.Nodes[b.first(next)].PC) {
			b.flowTo(next, append(b.slots, Value(b.node)))
		} else {
			b.flowTo(next, b.slots)
		}
	}
}

func assignsLocal(op classfile.Opcode) bool {
	return op.Kind() == classfile.Store || op == classfile.Iinc
}

func (b *builder) flowToHandlers(handlers []blockID) {
	for _, handler := range handlers {
		if !b.spend(b.code.MaxLocals) {
			return
		}
		b.caught = append(append(b.caught[:0], b.slots[:b.code.MaxLocals]...), Caught)
		b.flowTo(handler, b.caught)
	}
}

// flowTo merges slots into what a block starts with.
func (b *builder) flowTo(to blockID, slots []Value) {
	entry, revisited := &b.entries[to], b.search[to].revisited
	if entry.slots == nil {
		start := len(b.arena)
		b.arena = append(slices.Grow(b.arena, 1), slots...)
		*entry = frame{b.arena[start:], b.monitors}
		for i, v := range slots {
			if revisited && v != None && (i >= len(b.written) || b.written[i]) {
				entry.slots[i] = b.newMerge(to, v)
			}
		}
		return
	}
	if len(slots) != len(entry.slots) {
		b.fail(b.node, "paths meet with stacks of different heights")
		return
	}
	for i, v := range slots {
		switch old := entry.slots[i]; {
		case old == v || old == None:
		case v == None:
			entry.slots[i] = None
		case b.isMerge(old) && b.pending[old-b.firstMerge()].block == to:
			if m := &b.pending[old-b.firstMerge()]; m.inputs[len(m.inputs)-1] != v {
				m.inputs = append(m.inputs, v)
			}
		default:
			entry.slots[i] = b.newMerge(to, old, v)
		}
	}
}

func (b *builder) newMerge(block blockID, inputs ...Value) Value {
	b.spend(mergeCost)
	b.pending = append(b.pending, merge{block, inputs})
	return b.firstMerge() + Value(len(b.pending)-1)
}
