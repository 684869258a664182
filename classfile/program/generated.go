package program

import (
	"slices"
	"strings"

	"github.com/jvmadvise/jvmadvise/classfile"
)

// Generated reports whether a compiler or a tool wrote the method, so that no
// line of source stands for it.
func (m *Method) Generated() bool { return m.generated }

// Lambda reports whether the method holds the body of a lambda: javac's
// lambda$m$0, ecj's lambda$0, Kotlin's m$lambda$0 or Scala's $anonfun$m$1.
func (m *Method) Lambda() bool {
	return strings.HasPrefix(m.Name, "lambda$") || strings.Contains(m.Name, "$lambda") ||
		strings.Contains(m.Name, "$anonfun$") && !strings.Contains(m.Name, "$adapted")
}

func (t *Type) markGenerated() {
	whole := annotated(t.File.Attributes, "Generated")
	debugInfo := slices.ContainsFunc(t.Methods, (*Method).hasLines)
	for _, m := range t.Methods {
		// Kotlin's data class members and Scala's forwarders have no flag, but also no lines.
		m.generated = whole || m.isSynthetic() || m.isImplicit() || debugInfo && m.Graph != nil && !m.hasLines() || annotated(m.Attributes, "Generated")
	}
}

func (m *Method) hasLines() bool {
	code, ok := m.Code()
	return ok && code.HasAttribute("LineNumberTable")
}

func annotated(a classfile.Attributes, simpleNames ...string) bool {
	return slices.ContainsFunc(a.Annotations(), func(a classfile.Annotation) bool { return slices.Contains(simpleNames, a.SimpleName()) })
}

func (m *Method) isSynthetic() bool {
	if m.Name == Initialiser { // as in the classes that hold the tables of enum switches
		return m.Owner.Has(classfile.Synthetic)
	}
	flagged := m.Access.Has(classfile.Synthetic|classfile.Bridge) || m.HasAttribute("Synthetic")
	return flagged && !m.Lambda() && !strings.HasSuffix(m.Name, "$suspendImpl")
}

// isImplicit knows the members that the language gives an enum, a record or a
// case class, and the methods through which Scala mixes in a trait.
func (m *Method) isImplicit() bool {
	name, _, _ := strings.Cut(m.Name, "$default$")
	switch name {
	case "values", "getEntries":
		return m.Owner.Has(classfile.Enum) && m.Static() && strings.HasPrefix(m.Descriptor, "()")
	case "valueOf":
		return m.Owner.Has(classfile.Enum) && m.Static() && strings.HasPrefix(m.Descriptor, "(Ljava/lang/String;)")
	case "productElement", "productElementName", "productIterator", "productPrefix", "productArity", "canEqual", "copy", "equals", "hashCode":
		if line, isCase := m.Owner.caseLine(); isCase {
			return m.FirstLine() == line || name != m.Name
		}
	case "apply", "unapply", "fromProduct", "toString":
		if class, isObject := strings.CutSuffix(m.Owner.Name, "$"); isObject {
			if line, isCase := m.Owner.Program.Lookup(class).caseLine(); isCase && (m.FirstLine() == line || name == "fromProduct") {
				return true
			}
		}
	}
	if position, cut := strings.CutPrefix(m.Name, "_"); cut && strings.Trim(position, "0123456789") == "" { // Scala 3's _1
		line, isCase := m.Owner.caseLine()
		return isCase && m.FirstLine() == line
	}
	return m.forwards()
}

// caseLine returns the line of a case class's header, which scalac gives to the
// members that it writes, and which productArity always has.
func (t *Type) caseLine() (line int, isCase bool) {
	if t == nil {
		return 0, false
	}
	if arity := t.Method("productArity", "()I"); arity != nil {
		return arity.FirstLine(), true
	}
	return 0, false
}

// forwards reports whether all that a method does is one call to the runtime
// support of records or case classes, or to the code of a trait or an object.
func (m *Method) forwards() bool {
	calls := 0
	var last *Ref
	for s := range m.Sites {
		if kind := s.Op().Kind(); kind == classfile.Invoke {
			calls, last = calls+1, s.Ref()
		} else if kind != classfile.Load && kind != classfile.Exit && kind != classfile.FieldAccess {
			return false
		}
	}
	return calls == 1 && (last.Owner.Name == "java.lang.runtime.ObjectMethods" ||
		last.Owner.Name == "scala.runtime.ScalaRunTime$" && strings.HasPrefix(last.Name, "_") ||
		last.Name == m.Name && (strings.HasSuffix(last.Owner.Name, "$class") || m.Static() && last.Owner.Name == m.Owner.Name+"$") ||
		last.Name == m.Name+"$" || m.Static() && m.Name == last.Name+"$")
}
