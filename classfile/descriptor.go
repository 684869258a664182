package classfile

import (
	"iter"
	"strings"
)

var primitiveNames = map[string]string{
	"B": "byte", "C": "char", "D": "double", "F": "float", "I": "int", "J": "long", "S": "short", "Z": "boolean", "V": "void",
}

// JavaType spells a field descriptor as Java does: "byte[]", "java.util.Map$Entry".
func JavaType(descriptor string) string {
	element := strings.TrimLeft(descriptor, "[")
	name, primitive := primitiveNames[element]
	if !primitive {
		name = BinaryName(ClassOf(element))
	}
	return name + strings.Repeat("[]", len(descriptor)-len(element))
}

// BinaryName turns "java/lang/String" into "java.lang.String".
func BinaryName(internal string) string { return strings.ReplaceAll(internal, "/", ".") }

// InternalName is the inverse of BinaryName.
func InternalName(binary string) string { return strings.ReplaceAll(binary, ".", "/") }

// ClassOf returns a reference type as a Class entry names it: the internal
// name of a class, or the descriptor of an array. It is empty for a primitive.
func ClassOf(descriptor string) string {
	switch {
	case len(descriptor) > 2 && descriptor[0] == 'L':
		return descriptor[1 : len(descriptor)-1]
	case len(descriptor) > 1 && descriptor[0] == '[':
		return descriptor
	}
	return ""
}

// ArrayOf returns the descriptor of an array of what a Class entry names.
func ArrayOf(class string) string {
	if strings.HasPrefix(class, "[") {
		return "[" + class
	}
	return "[L" + class + ";"
}

// Parameters yields the descriptor of each parameter of a method descriptor.
func Parameters(method string) iter.Seq[string] {
	return func(yield func(string) bool) {
		rest := strings.TrimPrefix(method, "(")
		for n := typeLength(rest); n > 0 && yield(rest[:n]); n = typeLength(rest) {
			rest = rest[n:]
		}
	}
}

// Result returns the descriptor of what a method returns.
func Result(method string) string {
	at := 1
	for parameter := range Parameters(method) {
		at += len(parameter)
	}
	return method[min(at+1, len(method)):]
}

// Slots is the room that a value takes on the stack or among the locals.
func Slots(descriptor string) int {
	switch descriptor {
	case "V":
		return 0
	case "J", "D":
		return 2
	}
	return 1
}

// typeLength measures the field descriptor that starts s; it is 0 without one.
func typeLength(s string) int {
	for i := range len(s) {
		switch s[i] {
		case '[':
		case 'B', 'C', 'D', 'F', 'I', 'J', 'S', 'Z':
			return i + 1
		case 'L':
			if end := strings.IndexByte(s, ';'); end > i+1 {
				return end + 1
			}
			return 0
		default:
			return 0
		}
	}
	return 0
}

func validFieldDescriptor(s string) bool { return s != "" && typeLength(s) == len(s) }

func validMethodDescriptor(s string) bool {
	result := Result(s)
	return (result == "V" || validFieldDescriptor(result)) && s[0] == '(' && s[len(s)-len(result)-1] == ')'
}
