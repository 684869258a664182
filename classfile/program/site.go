package program

import (
	"github.com/jvmadvise/jvmadvise/classfile"
	"github.com/jvmadvise/jvmadvise/classfile/flow"
)

// A Site is one instruction.
type Site struct {
	Method *Method
	Node   int
}

// At returns the site of a node in the method's graph.
func (m *Method) At(node int) Site { return Site{m, node} }

// Instruction returns the instruction itself.
func (s Site) Instruction() classfile.Instruction { return s.Method.Graph.Instruction(s.Node) }

// Op returns the opcode.
func (s Site) Op() classfile.Opcode { return s.Method.Graph.Nodes[s.Node].Op }

// Ref returns the field or method that the site names, or nil. The Owner of an
// invokedynamic is the class of its bootstrap method. For new, checkcast,
// instanceof and a class constant, only Owner is set.
func (s Site) Ref() *Ref {
	if n := &s.Method.Graph.Nodes[s.Node]; usesPool(n.Op) {
		return s.Method.Owner.linked(n.Index)
	}
	return nil
}

// Operand returns what the site takes in a position; see flow.Graph.Operands.
func (s Site) Operand(i int) Value { return Value{s.Method, s.Method.Graph.Operands(s.Node)[i]} }

// Arguments returns the operands, without the receiver of a call.
func (s Site) Arguments() []Value {
	var arguments []Value
	for i, v := range s.Method.Graph.Operands(s.Node) {
		if i > 0 || !s.Op().HasReceiver() {
			arguments = append(arguments, Value{s.Method, v})
		}
	}
	return arguments
}

// Result returns what the site computes.
func (s Site) Result() Value { return Value{s.Method, flow.Value(s.Node)} }

// BootstrapArguments returns the pool indexes of an invokedynamic's static arguments.
func (s Site) BootstrapArguments() []uint16 {
	return s.Method.Owner.bootstrap(s.Instruction().Index).Arguments
}

// Sites yields the instructions of the method that can run.
func (m *Method) Sites(yield func(Site) bool) {
	if m.Graph == nil {
		return
	}
	for node := range m.Graph.Nodes {
		if m.Graph.Reachable(node) && !yield(Site{m, node}) {
			return
		}
	}
}

// Exceptional reports whether the site runs only when something fails or is
// being checked: on the way to a throw, in a handler or in an assert.
func (s Site) Exceptional() bool {
	return s.Method.Graph.Throws(s.Node) || s.Method.Graph.InHandler(s.Node) || s.InAssert()
}

// ExceptionalBytes measures the bytecode of the method's exceptional sites, asserts included.
func (m *Method) ExceptionalBytes() int {
	bytes := m.AssertBytes()
	for s := range m.Sites {
		if s.Exceptional() && !s.InAssert() {
			bytes += s.size()
		}
	}
	return bytes
}

func (s Site) size() int {
	nodes := s.Method.Graph.Nodes
	if s.Node+1 == len(nodes) {
		return s.Method.Size - int(nodes[s.Node].PC)
	}
	return int(nodes[s.Node+1].PC - nodes[s.Node].PC)
}

// Writes reports whether the site is a putfield or putstatic.
func (s Site) Writes() bool { return s.Op() == classfile.Putfield || s.Op() == classfile.Putstatic }

// Written returns the value that a putfield, putstatic or array store puts.
func (s Site) Written() Value { return s.Operand(len(s.Method.Graph.Operands(s.Node)) - 1) }
