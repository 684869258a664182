package codefacts

import (
	"github.com/jvmadvise/jvmadvise/classfile"
	"github.com/jvmadvise/jvmadvise/rules/fact"
)

func init() {
	fact.Optional(valueType, "length", fact.Int64, "Its length, if it is an array that is always made with the same constant.", supplyGuard, (*value).Length)
	fact.Optional(allocationType, "array_size", fact.Bytes, "The size of an array of one dimension and constant length, with its header and compressed references.", supplyGuard, (*site).arraySize)
	fact.Define(allocationType, "constant_elements", fact.Int, "How many elements of an array its method sets to a literal, at a literal index, before any branch.", (*site).constantElements)
}

func (s *site) arraySize() (int64, bool) {
	const header, reference = 16, 4
	length, ok := s.Result().Length()
	width := int64(reference)
	switch s.Result().Type().Element() {
	case "Z", "B":
		width = 1
	case "C", "S":
		width = 2
	case "J", "D":
		width = 8
	}
	return header + length*width, ok
}

func (s *site) constantElements() (count int) {
	literal := func(store *site, operand int) bool { return store.Operand(operand).Op().Kind() == classfile.Constant }
	for node := s.Node + 1; node < len(s.graph().Nodes); node++ {
		switch next := s.at(node); next.Op().Kind() {
		case classfile.Branch, classfile.Jump, classfile.Switch, classfile.Exit:
			return count
		case classfile.ArrayStore:
			if next.Operand(0) == s.Result() && literal(next, 1) && literal(next, 2) {
				count++
			}
		}
	}
	return count
}
