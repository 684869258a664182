package model

import "strings"

// A Method is a Java method or, without a class, a native symbol.
type Method struct {
	// Class is a binary name, as in "com.acme.Book$Page".
	Class, Name string
	// Descriptor is empty where the input does not tell overloads apart.
	Descriptor string
}

// String returns the short form, as in "Book$Page.total".
func (m Method) String() string {
	if m.Class == "" {
		return m.Name
	}
	return ShortName(m.Class) + "." + m.Name
}

// ShortName returns a class's name without its package.
func ShortName(class string) string { return class[strings.LastIndexByte(class, '.')+1:] }

// Methods keeps one copy of each method. The zero value is empty.
type Methods struct{ known map[Method]*Method }

// Intern returns the copy of a method.
func (ms *Methods) Intern(method Method) *Method {
	kept := ms.known[method]
	if kept == nil {
		if ms.known == nil {
			ms.known = map[Method]*Method{}
		}
		kept = new(method)
		ms.known[method] = kept
	}
	return kept
}

var primitives = map[string]string{
	"Z": "boolean", "B": "byte", "C": "char", "S": "short", "I": "int", "J": "long", "F": "float", "D": "double",
}

// ClassName turns any of the JVM's spellings of a class, such as
// "java/util/Map" or "[[B", into Java's. It drops the address that follows
// the name of a hidden class, which differs from run to run.
func ClassName(name string) string {
	element := strings.TrimLeft(name, "[")
	dimensions := len(name) - len(element)
	if primitive := primitives[element]; dimensions > 0 && primitive != "" {
		element = primitive
	} else if class, ok := strings.CutSuffix(element, ";"); ok {
		element = strings.TrimPrefix(class, "L")
	}
	for i := 1; i+1 < len(element); i++ {
		// No part of a class's name begins with a digit.
		if c, next := element[i], element[i+1]; (c == '/' || c == '.' || c == '+') && '0' <= next && next <= '9' {
			element = element[:i]
		}
	}
	return strings.ReplaceAll(element, "/", ".") + strings.Repeat("[]", dimensions)
}
