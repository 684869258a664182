package classfile

import "strings"

// maxAnnotationDepth bounds the nesting of element values.
const maxAnnotationDepth = 32

// An Annotation is one annotation with the elements that were given (JVMS 4.7.16).
type Annotation struct {
	// Type is a field descriptor.
	Type     string
	Elements []Element
}

// SimpleName returns the name of the annotation without its package or outer class.
func (a Annotation) SimpleName() string {
	name := ClassOf(a.Type)
	return name[strings.LastIndexAny(name, "/$")+1:]
}

// An Element is a named value of an annotation, or an unnamed one in an array.
type Element struct {
	Name string
	// Tag is a primitive's descriptor, or 's' for a string, 'e' for an enum
	// constant, 'c' for a class, '@' for an annotation and '[' for an array.
	Tag byte
	// Constant is the pool index of a primitive or of Text.
	Constant   uint16
	Annotation *Annotation
	Array      []Element

	pool *ConstantPool
}

// Text returns a string, the name of an enum constant or a class's descriptor.
// It is decoded on demand, since Scala and Kotlin keep kilobytes in annotations.
func (e Element) Text() string { return e.pool.Utf8(e.Constant) }

// Annotations returns the annotations of runtime and of class retention.
func (a Attributes) Annotations() []Annotation {
	var all []Annotation
	read := func(c cursor) {
		all = append(all, readTable(&c, 4, func() Annotation { return a.pool.annotation(&c, 0) })...)
	}
	a.each("RuntimeVisibleAnnotations", read)
	a.each("RuntimeInvisibleAnnotations", read)
	return all
}

func (p *ConstantPool) annotation(c *cursor, depth int) Annotation {
	return Annotation{p.Utf8(c.u2()), readTable(c, 5, func() Element { return p.element(c, p.Utf8(c.u2()), depth) })}
}

func (p *ConstantPool) element(c *cursor, name string, depth int) Element {
	if depth > maxAnnotationDepth {
		c.fail("annotations nest more than %d deep", maxAnnotationDepth)
	}
	e := Element{Name: name, Tag: c.u1(), pool: p}
	switch e.Tag {
	case 'e':
		c.u2() // the enum's type
		e.Constant = c.u2()
	case '@':
		e.Annotation = new(p.annotation(c, depth+1))
	case '[':
		e.Array = readTable(c, 3, func() Element { return p.element(c, "", depth+1) })
	default:
		e.Constant = c.u2()
	}
	return e
}
