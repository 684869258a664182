package classfile

import (
	"cmp"
	"fmt"
	"math"
	"slices"
)

// maxCodeLength is the limit of JVMS 4.7.3.
const maxCodeLength = math.MaxUint16

// Code is the body of a method.
type Code struct {
	MaxStack, MaxLocals int
	// Length is the size of the bytecode, which the JIT's limits apply to.
	Length   int
	Handlers []Handler
	Bytecode Bytecode
	Attributes
}

// Bytecode locates the instructions of a method in its class file.
type Bytecode uint32

// A Handler catches what the code in [Start, End) throws.
type Handler struct {
	Start, End, Target uint16
	// Catches is the pool index of a class, or 0 for any exception.
	Catches uint16
}

// Code returns the body of a method, unless it is abstract or native.
func (m *Member) Code() (Code, bool) {
	c := m.find("Code")
	return readCode(&c, m.pool), c.err == nil
}

func readCode(c *cursor, pool *ConstantPool) Code {
	if c.err != nil {
		return Code{}
	}
	code := Code{MaxStack: int(c.u2()), MaxLocals: int(c.u2()), Length: int(c.u4())}
	if code.Length == 0 || code.Length > maxCodeLength {
		c.fail("the code has a length of %d", code.Length)
	}
	code.Bytecode = Bytecode(c.at)
	c.take(code.Length)
	code.Handlers = readTable(c, 8, func() Handler { return Handler{c.u2(), c.u2(), c.u2(), c.u2()} })
	code.Attributes = readAttributes(c, pool)
	return code
}

// A Line says that the code from bytecode index PC on is of a source line.
type Line struct{ PC, Number uint16 }

// Lines is a line number table, ordered by bytecode index.
type Lines []Line

// Lines returns the line number table, which is empty without debug information.
func (c *Code) Lines() Lines {
	var lines Lines
	c.each("LineNumberTable", func(body cursor) {
		lines = append(lines, readTable(&body, 4, func() Line { return Line{body.u2(), body.u2()} })...)
	})
	slices.SortStableFunc(lines, func(a, b Line) int { return cmp.Compare(a.PC, b.PC) })
	return lines
}

// At returns the source line of a bytecode index, or 0.
func (l Lines) At(pc int) int {
	after, _ := slices.BinarySearchFunc(l, pc+1, func(line Line, pc int) int { return cmp.Compare(int(line.PC), pc) })
	if after == 0 {
		return 0
	}
	return int(l[after-1].Number)
}

// A LocalVariable names a slot for Length bytes of code from Start.
type LocalVariable struct {
	Start, Length    uint16
	Name, Descriptor string
	Slot             uint16
}

// LocalVariables returns the table that javac writes when given -g.
func (c *Code) LocalVariables() []LocalVariable {
	var all []LocalVariable
	c.each("LocalVariableTable", func(body cursor) {
		all = append(all, readTable(&body, 10, func() LocalVariable {
			return LocalVariable{body.u2(), body.u2(), c.pool.Utf8(body.u2()), c.pool.Utf8(body.u2()), body.u2()}
		})...)
	})
	return all
}

// checkCode makes sure that later decoding cannot fail.
func (c *Class) checkCode() error {
	for i := range c.Methods {
		m := &c.Methods[i]
		body := m.find("Code")
		if body.err != nil {
			continue
		}
		if code := readCode(&body, m.pool); body.err == nil {
			body.err = code.check()
		}
		if body.err != nil {
			return fmt.Errorf("method %q: %w", m.Name, body.err)
		}
	}
	return nil
}

func (c *Code) check() error {
	r := c.reader()
	for r.left() > 0 {
		if in := r.instruction(); r.err == nil && !c.valid(in) {
			r.at = r.start + int(in.PC)
			r.fail("opcode %#x at bytecode index %d is unknown or has a bad operand", uint8(in.Op), in.PC)
		}
	}
	return r.err
}

func (c *Code) valid(in Instruction) bool {
	switch in.Op {
	case Ldc:
		return c.pool.holds(in.Index, loadableTags)
	case Getstatic, Putstatic, Getfield, Putfield:
		return c.pool.holds(in.Index, 1<<TagFieldref)
	case Invokevirtual, Invokespecial, Invokestatic, Invokeinterface:
		return c.pool.holds(in.Index, methodTags)
	case Invokedynamic:
		return c.pool.holds(in.Index, 1<<TagInvokeDynamic)
	case New, Anewarray, Multianewarray, Checkcast, Instanceof:
		return c.pool.holds(in.Index, 1<<TagClass)
	case Newarray:
		return primitiveArrays[in.Value] != ""
	}
	return in.Op <= jsrW
}
