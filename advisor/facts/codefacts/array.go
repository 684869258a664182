package codefacts

import (
	"github.com/jvmadvise/jvmadvise/classfile"
	"github.com/jvmadvise/jvmadvise/rules/fact"
)

func init() {
	fact.Optional(valueType, "length", fact.Int64, "Its length, if it is an array that is always made with the same constant.", supplyGuard, (*value).Length)
	fact.Optional(allocationType, "array_size", fact.Bytes, "The size of an array of one dimension and constant length, with its header and compressed references.", supplyGuard, (*site).arraySize)
	fact.Define(allocationType, "constant_elements", fact.Int, "How many elements of an array are set to a literal, in order and unconditionally, before any other use.", (*site).constantElements)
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
	previous, last := s.Node, int64(-1)
	for _, use := range s.graph().Uses(s.Result().ID) {
		store := s.Method.At(use.Node)
		if !s.graph().Dominates(previous, use.Node) {
			return 0
		}
		if store.Op().Kind() != classfile.ArrayStore || use.Operand != 0 || store.Written().Op().Kind() != classfile.Constant {
			break
		}
		index, ok := s.graph().Int(store.Operand(1).ID)
		if !ok || index <= last {
			break
		}
		previous, last, count = use.Node, index, count+1
	}
	return count
}
