package flow

import (
	"math"
	"slices"
	"strings"

	"github.com/jvmadvise/jvmadvise/classfile"
)

func (b *builder) push(v Value, slots int) {
	for range slots {
		b.slots, v = append(b.slots, v), None
	}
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

// An effect is Opcode.Effect, counted.
type effect struct{ operands, popped, pushed int }

var effects = func() (all [256]effect) {
	slots := func(types string) int { return len(types) + strings.Count(types, "J") + strings.Count(types, "D") }
	for op := range all {
		pops, pushes := classfile.Opcode(op).Effect()
		all[op] = effect{len(pops), slots(pops), slots(pushes)}
	}
	return all
}()

func (b *builder) execute(in classfile.Instruction) {
	e := &effects[in.Op]
	switch kind := in.Op.Kind(); {
	case kind == classfile.Load:
		b.push(b.load(in), e.pushed)
	case kind == classfile.Store:
		b.consume(1, e.popped)
		b.store(in, e.popped)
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
		b.consume(e.operands, e.popped)
		b.push(Value(b.node), e.pushed)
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
