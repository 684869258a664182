package flow

import (
	"math"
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
	node     int
	entries  []frame
	arena    []Value
	written  []bool
	consumed []Value
	pending  []merge
	renamed  []Value
}

func (b *builder) traceValues(method *classfile.Member) {
	b.entries, b.arena = reset(b.entries, len(b.blocks)), b.arena[:0]
	b.consumed, b.pending, b.node = b.consumed[:0], b.pending[:0], 0
	b.enterMethod(method)
	b.flowTo(0, b.slots)
	for _, i := range b.order {
		if b.err != nil {
			return
		}
		b.run(&b.blocks[i], b.entries[i])
	}
	slices.Sort(b.locked)
	b.keepNeededMerges()
}

func (b *builder) enterMethod(method *classfile.Member) {
	b.frame = frame{slots: b.slots[:0]}
	parameter := func(slots int) {
		b.push(b.Parameter(b.parameters), slots)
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
			if (n.Op.Kind() == classfile.Store || n.Op == classfile.Iinc) && int(n.Index) < len(b.written) {
				b.written[n.Index] = true
			}
		}
	}
}

func (b *builder) run(blk *block, entry frame) {
	b.frame = frame{append(b.slots[:0], entry.slots...), entry.monitors}
	b.node = int(blk.first)
	b.flowToHandlers(blk)
	for ; b.node < int(blk.end) && b.err == nil; b.node++ {
		n := &b.Nodes[b.node]
		n.firstOperand = int32(len(b.consumed))
		if b.monitors > 0 {
			b.locked = append(b.locked, uint16(b.node))
		}
		b.execute(n.Instruction())
		n.operandCount = uint8(len(b.consumed) - int(n.firstOperand))
		if len(b.slots) > b.code.MaxLocals+b.code.MaxStack {
			b.fail(b.node, "the stack overflows")
		}
		if n.Op.Kind() == classfile.Store || n.Op == classfile.Iinc {
			b.flowToHandlers(blk)
		}
	}
	b.node--
	for _, next := range blk.next[:blk.normal] {
		if last := b.Nodes[b.node]; last.Op == classfile.Jsr && last.Value == int32(b.Nodes[b.blocks[next].first].PC) {
			b.flowTo(next, append(b.slots, Value(b.node)))
		} else {
			b.flowTo(next, b.slots)
		}
	}
}

func (b *builder) flowToHandlers(blk *block) {
	for _, handler := range blk.next[blk.normal:] {
		b.flowTo(handler, append(b.slots[:b.code.MaxLocals:b.code.MaxLocals], Caught))
	}
}

// flowTo merges slots into what a block starts with.
func (b *builder) flowTo(to int32, slots []Value) {
	entry, revisited := &b.entries[to], b.blocks[to].revisited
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

func (b *builder) newMerge(block int32, inputs ...Value) Value {
	b.pending = append(b.pending, merge{block, inputs})
	return b.firstMerge() + Value(len(b.pending)-1)
}

func (b *builder) push(v Value, slots int) {
	b.slots = append(b.slots, []Value{v, None}[:slots]...)
}

func (b *builder) pop(n int) []Value {
	rest := len(b.slots) - n
	if rest < b.code.MaxLocals || n > math.MaxUint8 {
		b.fail(b.node, "the stack underflows")
		return slices.Repeat([]Value{None}, n)
	}
	popped := b.slots[rest:]
	b.slots = b.slots[:rest]
	return popped
}

// consume pops slots that hold count values, and makes them the node's operands.
func (b *builder) consume(count, slots int) {
	for _, v := range b.pop(slots) {
		if v != None {
			b.consumed = append(b.consumed, v)
			count--
		}
	}
	if count != 0 {
		b.fail(b.node, "an operand has the wrong size")
	}
}

func width(effect string) (slots int) {
	for i := range len(effect) {
		slots += classfile.Slots(effect[i : i+1])
	}
	return slots
}

func (b *builder) execute(in classfile.Instruction) {
	pops, pushes := in.Op.Effect()
	switch kind := in.Op.Kind(); {
	case kind == classfile.Load:
		b.push(b.load(in), width(pushes))
	case kind == classfile.Store:
		b.consume(1, width(pops))
		b.store(in, width(pops))
	case in.Op == classfile.Iinc:
		if b.load(in); b.err == nil {
			b.slots[in.Index] = Value(b.node)
		}
	case kind == classfile.Shuffle:
		b.shuffle(in.Op)
	case kind == classfile.FieldAccess:
		b.access(in)
	case kind == classfile.Invoke:
		b.invoke(in)
	case in.Op == classfile.Ldc:
		b.push(Value(b.node), b.constantWidth(in.Index))
	case in.Op == classfile.Multianewarray:
		b.consume(int(in.Value), int(in.Value))
		b.push(Value(b.node), 1)
	default:
		b.consume(len(pops), width(pops))
		b.push(Value(b.node), width(pushes))
		if in.Op == classfile.Monitorenter {
			b.monitors++
		} else if in.Op == classfile.Monitorexit && b.monitors > 0 {
			b.monitors--
		}
	}
}

func (b *builder) load(in classfile.Instruction) Value {
	if int(in.Index) >= b.code.MaxLocals {
		b.fail(b.node, "no such local variable")
		return None
	}
	v := b.slots[in.Index]
	if v == None { // A subroutine may have set it; the load stands for what it read.
		v = Value(b.node)
	}
	b.consumed = append(b.consumed, v)
	return v
}

func (b *builder) store(in classfile.Instruction, slots int) {
	if int(in.Index)+slots > b.code.MaxLocals {
		b.fail(b.node, "no such local variable")
	}
	if b.err == nil {
		copy(b.slots[in.Index:], []Value{b.consumed[len(b.consumed)-1], None}[:slots])
	}
}

// shuffles lists, from pop to swap, how many slots each takes and which it puts back.
var shuffles = [...]struct {
	takes int
	puts  []int
}{
	{1, nil}, {2, nil},
	{1, []int{0, 0}}, {2, []int{1, 0, 1}}, {3, []int{2, 0, 1, 2}},
	{2, []int{0, 1, 0, 1}}, {3, []int{1, 2, 0, 1, 2}}, {4, []int{2, 3, 0, 1, 2, 3}},
	{2, []int{1, 0}},
}

func (b *builder) shuffle(op classfile.Opcode) {
	s := &shuffles[op-classfile.Pop]
	var taken [4]Value
	copy(taken[:], b.pop(s.takes))
	for _, i := range s.puts {
		b.slots = append(b.slots, taken[i])
	}
}

func (b *builder) access(in classfile.Instruction) {
	slots, objects := classfile.Slots(b.Pool.Descriptor(in.Index)), 0
	if in.Op == classfile.Getfield || in.Op == classfile.Putfield {
		objects = 1
	}
	if in.Op == classfile.Putfield || in.Op == classfile.Putstatic {
		b.consume(objects+1, objects+slots)
		return
	}
	b.consume(objects, objects)
	b.push(Value(b.node), slots)
}

func (b *builder) invoke(in classfile.Instruction) {
	descriptor := b.Pool.Descriptor(in.Index)
	count, slots, result := 0, 0, len("()")
	if in.Op.HasReceiver() {
		count, slots = 1, 1
	}
	for parameter := range classfile.Parameters(descriptor) {
		count, slots, result = count+1, slots+classfile.Slots(parameter), result+len(parameter)
	}
	b.consume(count, slots)
	b.push(Value(b.node), classfile.Slots(descriptor[min(result, len(descriptor)):]))
}

func (b *builder) constantWidth(index uint16) int {
	switch b.Pool.Tag(index) {
	case classfile.TagLong, classfile.TagDouble:
		return 2
	case classfile.TagDynamic:
		return classfile.Slots(b.Pool.Descriptor(index))
	}
	return 1
}
