package codefacts

import (
	"unicode/utf16"

	"github.com/jvmadvise/jvmadvise/classfile"
	"github.com/jvmadvise/jvmadvise/classfile/program"
	"github.com/jvmadvise/jvmadvise/rules/fact"
)

var (
	switchSubject = fact.NewObject[*site]("switch", "Each switch instruction. javac makes two of a switch on strings: one of kind `string`, then one of kind `int`.")
	switchType    = fact.NewObject[*site]("Switch", "A switch.")
)

func init() {
	defineSiteSubject(switchSubject, "switch", switchType)
	fact.Key(switchType, "kind", "What the source switches on: `string`, `enum`, `type` or `int`.", (*site).switchKind)
	fact.Define(switchType, "cases", fact.Int, "How many labels it has, without the default.", func(s *site) int {
		if labels := s.stringLabels(); labels > 0 {
			return labels
		}
		return s.keys()
	})
	fact.Define(switchType, "collisions", fact.Int, "How many string labels have the hash code of an earlier one.", func(s *site) int { return max(s.stringLabels()-s.keys(), 0) })
	fact.Define(switchType, "value", valueType, "What the source switches on.", func(s *site) *value { return s.value(s.switched()) })
}

func (s *site) switchKind() string {
	key := s.Operand(0)
	if key.Op() == classfile.Iaload { // javac, ecj and Kotlin look the ordinal up in a table.
		key = key.Site().Operand(1)
	}
	switch {
	case s.stringLabels() > 0:
		return "string"
	case resultOf(key, "ordinal"), resultOf(key, "enumSwitch"):
		return "enum"
	case resultOf(key, "typeSwitch"):
		return "type"
	}
	return "int"
}

func resultOf(v program.Value, method string) bool {
	return v.Op().Kind() == classfile.Invoke && v.Site().Ref().Name == method && len(v.Method.Graph.Operands(v.Site().Node)) > 0
}

func (s *site) switched() program.Value {
	key := s.Operand(0)
	if key.Op() == classfile.Iaload && resultOf(key.Site().Operand(1), "ordinal") {
		key = key.Site().Operand(1)
	}
	// Scala switches on 0 for null, and else on the hash code.
	for _, source := range key.Sources() {
		if resultOf(source, "hashCode") || resultOf(source, "ordinal") || resultOf(source, "typeSwitch") || resultOf(source, "enumSwitch") {
			return source.Site().Operand(0)
		}
	}
	return key
}

// keys counts the arms that do not lead to the default.
func (s *site) keys() (n int) {
	code, _ := s.Method.Code()
	for _, arm := range code.Cases(s.Instruction()) {
		if arm.Target != s.Instruction().Value {
			n++
		}
	}
	return n
}

// stringLabels counts the constants that a switch on a hash code goes on to
// compare its string with: those under the switch that have one of its keys.
func (s *site) stringLabels() int {
	switched := s.switched()
	if switched == s.Operand(0) {
		return 0
	}
	code, _ := s.Method.Code()
	keys, labels := map[int32]bool{}, map[string]bool{}
	for _, arm := range code.Cases(s.Instruction()) {
		keys[arm.Key] = true
	}
	for _, use := range s.graph().Uses(switched.ID) {
		if user := s.Method.At(use.Node); resultOf(user.Result(), "equals") && s.graph().Dominates(s.Node, use.Node) {
			for _, operand := range s.graph().Operands(use.Node) {
				if text, ok := s.graph().Text(operand); ok && keys[hashCode(text)] {
					labels[text] = true
				}
			}
		}
	}
	return len(labels)
}

// hashCode is java.lang.String's.
func hashCode(s string) (hash int32) {
	for _, unit := range utf16.Encode([]rune(s)) {
		hash = 31*hash + int32(unit)
	}
	return hash
}
