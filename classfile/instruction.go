package classfile

// An Instruction is one decoded instruction. Short and wide forms appear as
// their general form: iload_1 as iload, ldc2_w as ldc, goto_w as goto.
type Instruction struct {
	Op Opcode
	// PC is the bytecode index.
	PC uint16
	// Index is a constant pool index, or the number of a local variable.
	Index uint16
	// Value is a constant held in the instruction (also by iconst_2 or
	// dconst_1), an increment, the bytecode index of a target, the number of
	// dimensions, or newarray's element type.
	Value int32
}

// A Case is one arm of a switch. Target is a bytecode index.
type Case struct{ Key, Target int32 }

// AppendInstructions decodes the code and appends it to into.
func (c *Code) AppendInstructions(into []Instruction) []Instruction {
	for r := c.reader(); r.left() > 0; {
		into = append(into, r.instruction())
	}
	return into
}

// Instruction decodes the instruction that starts at a bytecode index.
func (p *ConstantPool) Instruction(code Bytecode, pc uint16) Instruction {
	r := codeReader{cursor{data: p.data, at: int(code) + int(pc)}, int(code)}
	return r.instruction()
}

// Cases returns the arms of a switch, whose default target is its Value. A
// tableswitch has an arm for each key in its range.
func (c *Code) Cases(in Instruction) []Case {
	r := c.reader()
	r.at += int(in.PC) + 1
	_, key, arms := r.switchTable(in)
	size := armSize(in.Op)
	cases := make([]Case, len(arms)/size)
	for i := range cases {
		if in.Op == Lookupswitch {
			key = int32(u4(arms, i*size))
		}
		cases[i] = Case{key, int32(in.PC) + int32(u4(arms, (i+1)*size-4))}
		key++
	}
	return cases
}

// ArrayType returns the descriptor of the array that an instruction allocates.
func (p *ConstantPool) ArrayType(in Instruction) string {
	switch in.Op {
	case Newarray:
		return primitiveArrays[in.Value]
	case Multianewarray:
		return p.Text(in.Index)
	}
	return ArrayOf(p.Text(in.Index))
}

// primitiveArrays is JVMS table 6.5.newarray-A.
var primitiveArrays = map[int32]string{4: "[Z", 5: "[C", 6: "[F", 7: "[D", 8: "[B", 9: "[S", 10: "[I", 11: "[J"}

// A codeReader is a cursor over bytecode that begins at start.
type codeReader struct {
	cursor
	start int
}

func (c *Code) reader() codeReader {
	start := int(c.Bytecode)
	return codeReader{cursor{data: c.pool.data[:start+c.Length], at: start}, start}
}

// generalForms has what each opcode decodes to before its operands are read.
var generalForms = func() (forms [256]Instruction) {
	for op := range forms {
		forms[op] = Instruction{Op: Opcode(op)}.general()
	}
	return forms
}()

// instruction reads the next instruction, which there must be.
func (r *codeReader) instruction() Instruction {
	op := Opcode(r.data[r.at])
	in := generalForms[op]
	in.PC = uint16(r.at - r.start)
	r.at++
	switch opcodes[op].encoding {
	case plain:
		if op == wide {
			return r.wide(in)
		}
	case byteValue:
		in.Value = int32(int8(r.u1()))
	case shortValue:
		in.Value = int32(int16(r.u2()))
	case bytePool, local:
		in.Index = uint16(r.u1())
	case poolIndex:
		in.Index = r.u2()
	case paddedPool:
		in.Index = uint16(r.u4() >> 16)
	case dimensions:
		in.Index, in.Value = r.u2(), int32(r.u1())
	case increment:
		in.Index, in.Value = uint16(r.u1()), int32(int8(r.u1()))
	case offset:
		in.Value = int32(in.PC) + int32(int16(r.u2()))
	case wideOffset:
		in.Value = int32(in.PC) + int32(r.u4())
	case table:
		in.Value, _, _ = r.switchTable(in)
	}
	return in
}

func (r *codeReader) wide(in Instruction) Instruction {
	switch in.Op, in.Index = Opcode(r.u1()), r.u2(); opcodes[in.Op].encoding {
	case increment:
		in.Value = int32(int16(r.u2()))
	case local:
	default:
		r.fail("wide stands before opcode %#x", uint8(in.Op))
	}
	return in
}

func (r *codeReader) switchTable(in Instruction) (otherwise, low int32, arms string) {
	r.take(3 - int(in.PC)%4) // Operands are aligned to four bytes.
	otherwise = int32(in.PC) + int32(r.u4())
	n := int(int32(r.u4()))
	if in.Op == Tableswitch {
		low, n = int32(n), int(int32(r.u4()))-n+1
	}
	return otherwise, low, r.take(n * armSize(in.Op))
}

func armSize(op Opcode) int {
	if op == Tableswitch {
		return 4
	}
	return 8
}

func (in Instruction) general() Instruction {
	switch op := in.Op; {
	case op < IconstM1:
	case op <= Iconst5:
		in.Value = int32(op) - int32(Iconst0)
	case op <= Lconst1:
		in.Value = int32(op - Lconst0)
	case op <= Fconst2:
		in.Value = int32(op - Fconst0)
	case op <= Dconst1:
		in.Value = int32(op - Dconst0)
	case op == ldcW || op == ldc2W:
		in.Op = Ldc
	case op >= iload0 && op <= aload3:
		in.Op, in.Index = Iload+(op-iload0)/4, uint16(op-iload0)%4
	case op >= istore0 && op <= astore3:
		in.Op, in.Index = Istore+(op-istore0)/4, uint16(op-istore0)%4
	case op == gotoW:
		in.Op = Goto
	case op == jsrW:
		in.Op = Jsr
	}
	return in
}
